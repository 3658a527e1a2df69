package org.arkush.core.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchListener;
import org.arkush.core.matches.Matches;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.threads.Waits;

/** The matches that somebody follows on this server. Servers tell each other who is present, and store none of it. */
@Singleton
public final class Rooms implements MatchListener {
    private static final int REPORTS_TRUSTED = 3;

    private final Matches matches;
    private final NewsChannel news;
    private final Duration trustedFor;
    private final Clock clock;
    private final String server;
    private final ConcurrentMap<String, Room> byMatch = new ConcurrentHashMap<>();

    /**
     * One line of a broadcast: the seats that are present at a match on one server.
     *
     * @param asking whether the other servers should answer with theirs, since this one may be new to the match
     */
    private record Presence(String server, String matchId, boolean asking, Attendance attendance) {
        /** Follows the number of a seat whose player is not looking. */
        private static final String AWAY = "-";

        static Presence parse(String line) {
            List<String> fields = Splitter.on(' ').omitEmptyStrings().splitToList(line);
            List<String> seats = fields.subList(3, fields.size());
            Attendance attendance = new Attendance(
                    seats.stream().map(Presence::seatIn).collect(toSet()),
                    seats.stream()
                            .filter(seat -> !seat.endsWith(AWAY))
                            .map(Presence::seatIn)
                            .collect(toSet()));
            return new Presence(fields.get(0), fields.get(1), fields.get(2).equals("?"), attendance);
        }

        private static Seat seatIn(String field) {
            return new Seat(Integer.parseInt(field.replace(AWAY, "")));
        }

        String line() {
            return String.join(" ", server, matchId, asking ? "?" : "!")
                    + attendance.present().stream()
                            .map(seat ->
                                    " " + seat.number() + (attendance.looking().contains(seat) ? "" : AWAY))
                            .collect(joining());
        }
    }

    @Inject
    Rooms(Matches matches, NewsChannel news, Waits waits, Clock clock, SecureRandom random) {
        this.matches = matches;
        this.news = news;
        this.trustedFor = waits.presenceReport().multipliedBy(REPORTS_TRUSTED);
        this.clock = clock;
        this.server = Long.toHexString(random.nextLong());
    }

    /** Adds a follower, who is not called until the room is next refreshed. */
    public Room enter(Match match, Follower follower) {
        Room room = requireNonNull(byMatch.compute(match.header().id(), (id, known) -> {
            Room entered = known == null
                    ? new Room(match, changed -> news.broadcast(List.of(presenceLine(changed, true))))
                    : known;
            entered.followers().add(follower);
            return entered;
        }));
        room.recount();
        try {
            // News of this match may have come after it was opened and before it had a room.
            matches.open(matches.summaryOf(match));
            return room;
        } catch (Refusal refusal) {
            leave(room, follower);
            throw refusal;
        }
    }

    public void leave(Room room, Follower follower) {
        room.followers().remove(follower);
        byMatch.computeIfPresent(
                room.match().header().id(), (id, known) -> known.followers().isEmpty() ? null : known);
        room.recount();
        room.refresh();
    }

    @Override
    public void changed(Match match) {
        of(match.header().id()).ifPresent(Room::refresh);
    }

    public Set<Seat> presentAt(Match match) {
        return of(match.header().id()).map(Room::present).orElse(Set.of());
    }

    /** Other servers' players count only while somebody follows the match on this one. */
    public Set<Seat> lookingAt(Match match) {
        return of(match.header().id()).map(Room::looking).orElse(Set.of());
    }

    Optional<Room> of(String matchId) {
        return Optional.ofNullable(byMatch.get(matchId));
    }

    Collection<Room> all() {
        return byMatch.values();
    }

    void receivePresence(String line) {
        Presence presence = Presence.parse(line);
        if (!presence.server().equals(server)) {
            of(presence.matchId()).ifPresent(room -> {
                room.addReport(
                        presence.server(),
                        presence.attendance(),
                        clock.instant().plus(trustedFor));
                if (presence.asking()) {
                    news.broadcast(List.of(presenceLine(room, false)));
                }
                room.refresh();
            });
        }
    }

    void reportPresence() {
        news.broadcast(Lists.transform(List.copyOf(all()), room -> presenceLine(room, false)));
        Instant now = clock.instant();
        all().stream().filter(room -> room.forgetReportsStaleAt(now)).forEach(Room::refresh);
    }

    private String presenceLine(Room room, boolean asking) {
        return new Presence(server, room.match().header().id(), asking, room.attendanceHere()).line();
    }
}
