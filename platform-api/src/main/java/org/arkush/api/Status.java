package org.arkush.api;

import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/** Who may move now, or how the match ended. */
public sealed interface Status {
    /** Each of these seats may move. */
    record Awaiting(List<Seat> seats) implements Status {
        public Awaiting {
            seats = inOrder(seats);
        }
    }

    /** The end. No winners means a draw. */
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
    }

    /** How well somebody did alone. */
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

    /** The end for one who plays alone and has succeeded at this cost, such as a number of moves. The scorebook keeps the least. */
    static Over finishedIn(int cost) {
        return new Over(List.of(Seat.ONE), false, Optional.of(new Score(cost, true)));
    }

    /** The same with so many points, of which it keeps the most. */
    static Over finishedWith(int points) {
        return new Over(List.of(Seat.ONE), false, Optional.of(new Score(points, false)));
    }

    /** The end where the highest score wins. Those tied at the top share the win, and a tie of all is a draw. */
    static Over wonByMost(List<Seat> seats, ToIntFunction<Seat> score) {
        int most = seats.stream().mapToInt(score).max().orElse(0);
        List<Seat> best = Immutables.only(seats, seat -> score.applyAsInt(seat) == most);
        return best.size() == seats.size() ? draw() : new Over(best);
    }

    /** The end of a match that its players have called off. It is no draw, and only the host comes to it. */
    @Internal
    static Over calledOff() {
        return new Over(List.of(), true, Optional.empty());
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

    private static List<Seat> inOrder(List<Seat> seats) {
        return List.copyOf(seats.size() < 2 ? seats : new TreeSet<>(seats));
    }
}
