package org.arkush.core.live;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Participants;

/** The followers of one match on this server, and what it knows of those on others. */
public final class Room {
    private final Match match;
    private final Consumer<Room> onPresenceChange;
    private final List<Follower> followers = new CopyOnWriteArrayList<>();
    private final Map<String, Report> elsewhere = new HashMap<>();
    private volatile Set<Seat> here = Set.of();
    private volatile Set<Seat> present = Set.of();
    private volatile int countedRevision = -1;

    private record Report(Set<Seat> seats, Instant staleAt) {}

    Room(Match match, Consumer<Room> onPresenceChange) {
        this.match = match;
        this.onPresenceChange = onPresenceChange;
    }

    public Match match() {
        return match;
    }

    /** The seats whose players are following the match, on any server. */
    public Set<Seat> present() {
        return present;
    }

    Set<Seat> presentHere() {
        return here;
    }

    List<Follower> followers() {
        return followers;
    }

    /** Shows the followers whatever has changed. */
    public void refresh() {
        if (countedRevision != match.participants().revision()) {
            recount();
        }
        followers.forEach(Follower::refresh);
    }

    synchronized void addReport(String server, Set<Seat> seats, Instant staleAt) {
        elsewhere.put(server, new Report(seats, staleAt));
        recount();
    }

    /** A server that crashes sends no last report, so reports expire. Returns whether any did. */
    synchronized boolean forgetReportsStaleAt(Instant now) {
        boolean forgot = elsewhere.values().removeIf(report -> report.staleAt().isBefore(now));
        if (forgot) {
            recount();
        }
        return forgot;
    }

    synchronized void recount() {
        Participants participants = match.participants();
        Set<Seat> seats = new HashSet<>();
        followers.forEach(
                follower -> participants.partOf(follower.person()).ifPresent(part -> seats.addAll(part.seats())));
        boolean changed = countedRevision < 0 || !seats.equals(here);
        countedRevision = participants.revision();
        here = Set.copyOf(seats);
        elsewhere.values().forEach(report -> seats.addAll(report.seats()));
        present = Set.copyOf(seats);
        if (changed) {
            onPresenceChange.accept(this);
        }
    }
}
