package org.arkush.api;

import java.util.List;
import java.util.TreeSet;

/** Who may move now, or how the match ended. */
public sealed interface Status {
    /** Each of these seats may move. */
    record Awaiting(List<Seat> seats) implements Status {
        public Awaiting {
            seats = List.copyOf(new TreeSet<>(seats));
        }
    }

    /** The end. No winners means a draw. */
    record Over(List<Seat> winners) implements Status {
        public Over {
            winners = List.copyOf(new TreeSet<>(winners));
        }
    }

    static Awaiting awaiting(Seat... seats) {
        return new Awaiting(List.of(seats));
    }

    static Over wonBy(Seat... winners) {
        return new Over(List.of(winners));
    }

    static Over draw() {
        return wonBy();
    }

    /** The seats that may move now: none after the end. */
    @Internal
    default List<Seat> awaited() {
        return this instanceof Awaiting awaiting ? awaiting.seats() : List.of();
    }

    @Internal
    default boolean isOver() {
        return this instanceof Over;
    }
}
