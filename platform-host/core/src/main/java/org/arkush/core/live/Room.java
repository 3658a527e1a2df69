package org.arkush.core.live;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;

/** The followers of one match on this server, and what it knows of those on others. */
public final class Room {
    private final Match match;
    private final Consumer<Room> onPresenceChange;
    private final List<Follower> followers = new CopyOnWriteArrayList<>();
    private final Map<String, Report> elsewhere = new HashMap<>();
    private volatile Attendance here = Attendance.NONE;
    private volatile Attendance everywhere = Attendance.NONE;
    private volatile int countedRevision = -1;

    private record Report(Attendance attendance, Instant staleAt) {}

    Room(Match match, Consumer<Room> onPresenceChange) {
        this.match = match;
        this.onPresenceChange = onPresenceChange;
    }

    public Match match() {
        return match;
    }

    /** The seats whose players are following the match, on any server. */
    public Set<Seat> present() {
        return everywhere.present();
    }

    Set<Seat> looking() {
        return everywhere.looking();
    }

    Attendance attendanceHere() {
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

    synchronized void addReport(String server, Attendance attendance, Instant staleAt) {
        elsewhere.put(server, new Report(attendance, staleAt));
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

    /** Works out anew who is present and looking, and tells the other servers of any change. */
    public synchronized void recount() {
        Participants participants = match.participants();
        Attendance counted = Attendance.NONE;
        for (Follower follower : followers) {
            Set<Seat> seats = Set.copyOf(
                    participants.partOf(follower.person()).orElse(Part.WATCHING).seats());
            if (!seats.isEmpty()) {
                counted = counted.and(new Attendance(seats, follower.isLooking() ? seats : Set.of()));
            }
        }
        boolean changed = countedRevision < 0 || !counted.equals(here);
        countedRevision = participants.revision();
        here = counted;
        everywhere = elsewhere.values().stream().map(Report::attendance).reduce(counted, Attendance::and);
        if (changed) {
            onPresenceChange.accept(this);
        }
    }
}
