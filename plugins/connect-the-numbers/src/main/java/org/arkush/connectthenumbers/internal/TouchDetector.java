package org.arkush.connectthenumbers.internal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.connectthenumbers.Connections;

/** Finds where the next line meets the others, itself or a number. Lengths are in millimetres. */
final class TouchDetector {
    /** The width of the pen. Two lines touch when their centre lines are this close. */
    static final double PEN = 1.4;

    private static final double STEP = 0.5;

    /** A line counts as touching itself only where the two points are at least this far apart along it. */
    private static final double SHORTEST_LOOP = 8;

    private final List<Shape.Disc> ends;
    private final List<Shape.Disc> otherNumbers;
    private final List<List<Point>> lines;

    TouchDetector(Connections page) {
        this.ends = page.numbers().subList(page.lines().size(), page.lines().size() + 2);
        this.otherNumbers = Immutables.only(page.numbers(), number -> !ends.contains(number));
        this.lines = page.lines().stream().map(Connections.Line::points).toList();
    }

    static boolean isIn(Shape.Disc number, Point point) {
        return point.isWithin(number.diameter() / 2, number.centre());
    }

    /** The points at which the line begins to touch something. Running along one thing counts as one touch. */
    List<Point> along(List<Point> line) {
        List<Point> samples = resample(line);
        List<Point> touches = new ArrayList<>();
        Set<Object> before = Set.of();
        for (int step = 0; step < samples.size(); step++) {
            Point here = samples.get(step);
            Set<Object> now = touchedAt(here, samples.subList(0, Math.max(0, step - (int) (SHORTEST_LOOP / STEP))));
            for (Object thing : now) {
                if (!before.contains(thing)) {
                    touches.add(here);
                }
            }
            before = now;
        }
        return touches;
    }

    /** How far a pen here would be from touching anything. */
    double clearanceAt(Point point) {
        double room = Double.POSITIVE_INFINITY;
        for (Shape.Disc number : otherNumbers) {
            room = Math.min(room, distance(point, number.centre(), number.centre()) - (number.diameter() + PEN) / 2);
        }
        for (List<Point> line : isInEndCircle(point) ? List.<List<Point>>of() : lines) {
            room = Math.min(room, distance(point, line) - PEN);
        }
        return room;
    }

    /**
     * What a pen here touches: a number's circle, or else the indexes of lines. The line being drawn has the last
     * index.
     */
    private Set<Object> touchedAt(Point here, List<Point> ownSoFar) {
        if (isInEndCircle(here)) {
            return Set.of();
        }
        for (Shape.Disc number : otherNumbers) {
            if (here.isWithin((number.diameter() + PEN) / 2, number.centre())) {
                return Set.of(number);
            }
        }
        return IntStream.rangeClosed(0, lines.size())
                .filter(line -> touches(here, line < lines.size() ? lines.get(line) : ownSoFar))
                .boxed()
                .collect(toSet());
    }

    private boolean isInEndCircle(Point point) {
        return ends.stream()
                .anyMatch(number -> distance(point, number.centre(), number.centre()) <= number.diameter() / 2 + PEN);
    }

    /** Resamples the line at even steps. */
    private static List<Point> resample(List<Point> line) {
        List<Point> samples = new ArrayList<>(List.of(line.get(0)));
        for (Point corner : line) {
            while (!samples.get(samples.size() - 1).isWithin(STEP, corner)) {
                samples.add(samples.get(samples.size() - 1).towards(corner, STEP));
            }
        }
        return samples;
    }

    private static boolean touches(Point point, List<Point> line) {
        for (int corner = 1; corner < line.size(); corner++) {
            Point from = line.get(corner - 1);
            Point to = line.get(corner);
            if (isNearRange(point.x(), from.x(), to.x())
                    && isNearRange(point.y(), from.y(), to.y())
                    && distance(point, from, to) <= PEN) {
                return true;
            }
        }
        return false;
    }

    /** A bounding-box test on one axis. It rules out nearly all of the millions of pairs on a scribbled sheet. */
    private static boolean isNearRange(double place, double from, double to) {
        return Math.abs(2 * place - from - to) <= Math.abs(to - from) + 4 * PEN;
    }

    private static double distance(Point point, List<Point> line) {
        double least = Double.POSITIVE_INFINITY;
        for (int corner = 1; corner < line.size(); corner++) {
            least = Math.min(least, distance(point, line.get(corner - 1), line.get(corner)));
        }
        return least;
    }

    private static double distance(Point point, Point from, Point to) {
        double across = to.x() - from.x();
        double down = to.y() - from.y();
        double right = point.x() - from.x();
        double below = point.y() - from.y();
        double share = across == 0 && down == 0
                ? 0
                : Math.max(0, Math.min(1, (right * across + below * down) / (across * across + down * down)));
        return Math.sqrt(
                (right - share * across) * (right - share * across) + (below - share * down) * (below - share * down));
    }
}
