package org.arkush.core.people;

import com.google.common.collect.Comparators;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Seat;

/** A person's role in a match, and the seats that they play. */
public record Part(Role role, List<Seat> seats) {
    public static final Part WATCHING = new Part(Role.WATCHER, List.of());

    /** Each may do all that the one before it may. */
    public enum Role {
        WATCHER,
        /** Has the match on their list, and may make links. */
        PLAYER,
        /** Started the match, may give an abandoned seat away, and may have no seat. */
        CREATOR
    }

    public static Part playing(Seat seat) {
        return new Part(Role.PLAYER, List.of(seat));
    }

    public boolean isWatching() {
        return role == Role.WATCHER;
    }

    public Part and(Part other) {
        return new Part(
                Comparators.max(role, other.role),
                Stream.concat(seats.stream(), other.seats.stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    /** Keeps only these seats. A player who is left with none becomes a watcher. */
    public Part keeping(Predicate<Seat> kept) {
        List<Seat> left = seats.stream().filter(kept).toList();
        return left.isEmpty() && role == Role.PLAYER ? WATCHING : new Part(role, left);
    }
}
