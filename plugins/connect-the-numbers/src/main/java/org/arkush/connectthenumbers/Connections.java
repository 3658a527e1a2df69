package org.arkush.connectthenumbers;

import java.util.List;
import java.util.function.UnaryOperator;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * The state of a match. Nothing is secret, so house rules, bots and viewers all see the same.
 *
 * @param numbers the circles round the numbers, starting with 1
 */
public record Connections(List<Shape.Disc> numbers, List<Line> lines, Turns turns) implements TurnBased<Connections> {
    /**
     * A line that has been drawn.
     *
     * @param touches the places where it met another line or number
     * @param cost the penalty points for those touches
     */
    public record Line(Seat by, List<Point> points, List<Point> touches, int cost) {
        @Internal
        public Line {}
    }

    @Internal
    public Connections {}

    /** Whose turn it is. */
    public Seat drawer() {
        return turns.mover();
    }

    @Internal
    @Override
    public Connections withTurns(UnaryOperator<Turns> change) {
        return new Connections(numbers, lines, change.apply(turns));
    }

    public boolean isComplete() {
        return lines.size() == numbers.size() - 1;
    }

    /** A seat's penalty points, minus those that {@link ConnectTheNumbers#FORGIVEN} lets it off. */
    public int pointsOf(Seat seat, Options options) {
        int cost = lines.stream()
                .filter(line -> line.by().equals(seat))
                .mapToInt(Line::cost)
                .sum();
        return Math.max(0, cost - options.get(ConnectTheNumbers.FORGIVEN, seat));
    }
}
