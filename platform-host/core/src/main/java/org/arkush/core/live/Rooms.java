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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchListener;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.threads.Waits;

/** The matches that somebody follows on this server. Servers tell each other who is present, and store none of it. */
@Singleton
public final class Rooms implements MatchListener {
    private static final int ROLL_CALLS_TRUSTED = 3;

    private final NewsChannel news;
    private final Duration trustedFor;
    private final Clock clock;
    private final String server;
    private final ConcurrentMap<String, Room> byMatch = new ConcurrentHashMap<>();

    /** Counts the news that found no room to go to. */
    private final AtomicLong missedNews = new AtomicLong();

    /**
     * One line of a broadcast. A server that tells of a change may be new to the match, so it asks for the others'
     * rolls.
     */
    private record Roll(String server, String matchId, boolean asking, Set<Seat> seats) {
        static Roll parse(String line) {
            List<String> fields = Splitter.on(' ').omitEmptyStrings().splitToList(line);
            return new Roll(
                    fields.get(0),
                    fields.get(1),
                    fields.get(2).equals("?"),
                    fields.stream()
                            .skip(3)
                            .map(number -> new Seat(Integer.parseInt(number)))
                            .collect(toSet()));
        }

        String line() {
            return String.join(" ", server, matchId, asking ? "?" : "!")
                    + seats.stream().map(seat -> " " + seat.number()).collect(joining());
        }
    }

    @Inject
    Rooms(NewsChannel news, Waits waits, Clock clock, SecureRandom random) {
        this.news = news;
        this.trustedFor = waits.rollCall().multipliedBy(ROLL_CALLS_TRUSTED);
        this.clock = clock;
        this.server = Long.toHexString(random.nextLong());
    }

    /** Opens a match and adds a follower, who is not called until the room is next refreshed. */
    public Room enter(Supplier<Match> opening, Follower follower) {
        long missedBefore = missedNews.get();
        Room room = enter(opening.get(), follower);
        try {
            // It may have been of this match, between its reading and its having a room.
            if (missedNews.get() != missedBefore) {
                room.match().catchUp();
            }
            return room;
        } catch (Refusal refusal) {
            leave(room, follower);
            throw refusal;
        }
    }

    private Room enter(Match match, Follower follower) {
        Room room = requireNonNull(byMatch.compute(match.header().id(), (id, known) -> {
            Room entered =
                    known == null ? new Room(match, changed -> news.broadcast(List.of(roll(changed, true)))) : known;
            entered.followers().add(follower);
            return entered;
        }));
        room.recount();
        return room;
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
        refresh(match);
    }

    /** Shows the match's followers whatever has changed. */
    public void refresh(Match match) {
        of(match.header().id()).ifPresent(Room::refresh);
    }

    public Set<Seat> presentAt(Match match) {
        return of(match.header().id()).map(Room::present).orElse(Set.of());
    }

    /** It looks again after noting a miss, so that a follower who enters meanwhile finds one or the other. */
    Optional<Room> toTellOf(String matchId) {
        return of(matchId).or(() -> {
            noteMissedNews();
            return of(matchId);
        });
    }

    void noteMissedNews() {
        missedNews.incrementAndGet();
    }

    private Optional<Room> of(String matchId) {
        return Optional.ofNullable(byMatch.get(matchId));
    }

    Collection<Room> all() {
        return byMatch.values();
    }

    void overhear(String line) {
        Roll roll = Roll.parse(line);
        if (!roll.server().equals(server)) {
            of(roll.matchId()).ifPresent(room -> {
                room.hear(roll.server(), roll.seats(), clock.instant().plus(trustedFor));
                if (roll.asking()) {
                    news.broadcast(List.of(roll(room, false)));
                }
                room.refresh();
            });
        }
    }

    void callRoll() {
        news.broadcast(Lists.transform(List.copyOf(all()), room -> roll(room, false)));
        Instant now = clock.instant();
        all().stream().filter(room -> room.forgetReportsStaleAt(now)).forEach(Room::refresh);
    }

    private String roll(Room room, boolean asking) {
        return new Roll(server, room.match().header().id(), asking, room.presentHere()).line();
    }
}
