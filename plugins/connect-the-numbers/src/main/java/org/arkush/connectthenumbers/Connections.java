package org.arkush.connectthenumbers;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * A match as house rules, bots and viewers all see it.
 *
 * @param numbers their circles, from 1 on
 * @param drawer whose turn it is
 */
public record Connections(List<Shape.Disc> numbers, List<Line> lines, Seat drawer) {
    /**
     * A line that has been drawn.
     *
     * @param touches the places where it met another line or number
     * @param cost what they came to
     */
    public record Line(Seat by, List<Point> points, List<Point> touches, int cost) {
        @Internal
        public Line {}
    }

    @Internal
    public Connections {}

    public boolean isComplete() {
        return lines.size() == numbers.size() - 1;
    }

    /** Less those that the seat is forgiven. */
    public int pointsOf(Seat seat, Options options) {
        int cost = lines.stream()
                .filter(line -> line.by().equals(seat))
                .mapToInt(Line::cost)
                .sum();
        return Math.max(0, cost - options.get(ConnectTheNumbers.FORGIVEN, seat));
    }
}
