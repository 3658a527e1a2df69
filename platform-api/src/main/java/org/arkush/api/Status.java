package org.arkush.api;

import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/** Who may move now, or how the match ended. */
public sealed interface Status {
    /** The match goes on, and each of these seats may move. */
    record Awaiting(List<Seat> seats) implements Status {
        public Awaiting {
            seats = inOrder(seats);
        }
    }

    /**
     * The match has ended. If there are no winners, it is a draw. A seat that resigned neither wins nor draws, so the
     * host turns a draw after a resignation into a win that the other seats share.
     */
    record Over(
            List<Seat> winners,
            @Internal boolean abandoned,
            @Internal Optional<Score> score) implements Status {
        @Internal
        public Over {
            winners = inOrder(winners);
        }

        public Over(List<Seat> winners) {
            this(winners, false, Optional.empty());
        }

        /** Returns this end with its score alone. */
        @Internal
        public Over withoutWinners() {
            return new Over(List.of(), abandoned, score);
        }
    }

    /** The result of somebody who played alone. */
    @Internal
    record Score(int points, boolean fewerIsBetter) {
        public boolean beats(Score other) {
            return fewerIsBetter ? points < other.points : points > other.points;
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

    /** Ends a solo match in success at some cost, such as a number of moves. The lowest cost is the best result. */
    static Over finishedIn(int cost) {
        return new Over(List.of(Seat.ONE), false, Optional.of(new Score(cost, true)));
    }

    /** Ends a solo match in success with some points. The most points are the best result. */
    static Over finishedWith(int points) {
        return new Over(List.of(Seat.ONE), false, Optional.of(new Score(points, false)));
    }

    /** Ends the match by score. The seats with the highest share the win, but if all are tied it is a draw. */
    static Over wonByMost(List<Seat> seats, ToIntFunction<Seat> score) {
        int most = seats.stream().mapToInt(score).max().orElse(0);
        List<Seat> best = Immutables.only(seats, seat -> score.applyAsInt(seat) == most);
        return best.size() == seats.size() ? draw() : new Over(best);
    }

    /**
     * Ends the match by score, for any number of seats. Alone, the points are the result. Otherwise the highest score
     * wins among the seats that have not resigned.
     */
    static Over wonByMost(Table table, ToIntFunction<Seat> points) {
        return table.seats().size() == 1
                ? finishedWith(points.applyAsInt(Seat.ONE))
                : wonByMost(table.playing(), points);
    }

    /** Ends the match like {@link #wonByMost(Table, ToIntFunction)}, in a game where the lowest score is the best. */
    static Over wonByFewest(Table table, ToIntFunction<Seat> cost) {
        return table.seats().size() == 1
                ? finishedIn(cost.applyAsInt(Seat.ONE))
                : wonByMost(table.playing(), seat -> -cost.applyAsInt(seat));
    }

    /** Ends a match that its players have called off. This is not a draw, and only the host uses it. */
    @Internal
    static Over calledOff() {
        return new Over(List.of(), true, Optional.empty());
    }

    /** Returns the seats that may move now, which are none after the end. */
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

    private static List<Seat> inOrder(List<Seat> seats) {
        return List.copyOf(seats.size() < 2 ? seats : new TreeSet<>(seats));
    }
}
