package sprouts;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;

/** The spots, and the lines between them. No line passes through a spot, so each move adds two. Lengths are in mm. */
record Sheet(List<Point> spots, List<Line> lines) {
    static final Box BOX = new Box(0, 0, 180, 180);
    static final double SPOT_RADIUS = 4;

    private static final int ENDS_AT_A_SPOT = 3;
    private static final Box ROOM_FOR_SPOTS = new Box(35, 35, 145, 145);

    /** Each spot takes the loneliest of this many random places. */
    private static final int PLACES_TRIED = 12;

    static Sheet scattered(int count, Dice dice) {
        List<Point> spots = new ArrayList<>();
        while (spots.size() < count) {
            spots.add(Stream.generate(() -> ROOM_FOR_SPOTS.anyPoint(dice))
                    .limit(PLACES_TRIED)
                    .max(comparingDouble(place ->
                            spots.stream().mapToDouble(place::distanceTo).min().orElse(0)))
                    .orElseThrow());
        }
        return new Sheet(List.copyOf(spots), List.of());
    }

    /** Returns how many more line ends the spot can take. */
    int lives(int spot) {
        return ENDS_AT_A_SPOT
                - lines.stream()
                        .mapToInt(line -> (line.from() == spot ? 1 : 0) + (line.to() == spot ? 1 : 0))
                        .sum();
    }

    /** Returns all the ink, with a spot as a segment of no length. */
    List<Segment> ink() {
        return Stream.concat(
                        lines.stream().flatMap(line -> line.segments().stream()),
                        spots.stream().map(spot -> new Segment(spot, spot)))
                .toList();
    }

    int nearestSpot(Point point) {
        return IntStream.range(0, spots.size())
                .boxed()
                .min(comparingDouble(spot -> point.distanceTo(spots.get(spot))))
                .orElseThrow();
    }

    /** Adds the line, with a new spot on its middle. */
    Sheet with(Line drawn) {
        Line line = drawn.subdivided();
        List<Point> points = line.points();
        int middle = line.middle();
        int spot = spots.size();
        return new Sheet(
                Immutables.plus(spots, points.get(middle)),
                Immutables.joined(
                        lines,
                        List.of(
                                new Line(line.from(), spot, points.subList(0, middle + 1), line.by()),
                                new Line(spot, line.to(), points.subList(middle, points.size()), line.by()))));
    }
}
