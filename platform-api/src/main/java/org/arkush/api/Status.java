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
    record Over(List<Seat> winners, @Internal boolean abandoned) implements Status {
        @Internal
        public Over {
            winners = List.copyOf(new TreeSet<>(winners));
        }

        public Over(List<Seat> winners) {
            this(winners, false);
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

    /** The end of a match that its players have called off. It is no draw, and only the host comes to it. */
    @Internal
    static Over calledOff() {
        return new Over(List.of(), true);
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

    @Internal
    default boolean isAbandoned() {
        return this instanceof Over over && over.abandoned();
    }
}
