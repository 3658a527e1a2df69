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
final class Touches {
    /** Two lines touch when their middles are this near. */
    static final double PEN = 1.4;

    private static final double STEP = 0.5;

    /** A line must have gone this far before it can be said to come back to itself. */
    private static final double SHORTEST_LOOP = 8;

    private final List<Shape.Disc> ends;
    private final List<Shape.Disc> otherNumbers;
    private final List<List<Point>> lines;

    Touches(Connections page) {
        this.ends = page.numbers().subList(page.lines().size(), page.lines().size() + 2);
        this.otherNumbers = Immutables.only(page.numbers(), number -> !ends.contains(number));
        this.lines = page.lines().stream().map(Connections.Line::points).toList();
    }

    static boolean isIn(Shape.Disc number, Point point) {
        return point.isWithin(number.diameter() / 2, number.centre());
    }

    /** One place for each stretch over which it stays on one thing. */
    List<Point> along(List<Point> line) {
        List<Point> walked = walk(line);
        List<Point> touches = new ArrayList<>();
        Set<Object> before = Set.of();
        for (int step = 0; step < walked.size(); step++) {
            Point here = walked.get(step);
            Set<Object> now = touchedAt(here, walked.subList(0, Math.max(0, step - (int) (SHORTEST_LOOP / STEP))));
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
    double roomAt(Point point) {
        double room = Double.POSITIVE_INFINITY;
        for (Shape.Disc number : otherNumbers) {
            room = Math.min(room, distance(point, number.centre(), number.centre()) - (number.diameter() + PEN) / 2);
        }
        for (List<Point> line : isInAnEnd(point) ? List.<List<Point>>of() : lines) {
            room = Math.min(room, distance(point, line) - PEN);
        }
        return room;
    }

    /** A number, or else the places of the lines, with this one's own last. */
    private Set<Object> touchedAt(Point here, List<Point> ownSoFar) {
        if (isInAnEnd(here)) {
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

    private boolean isInAnEnd(Point point) {
        return ends.stream()
                .anyMatch(number -> distance(point, number.centre(), number.centre()) <= number.diameter() / 2 + PEN);
    }

    /** The line's points at even steps. */
    private static List<Point> walk(List<Point> line) {
        List<Point> walked = new ArrayList<>(List.of(line.get(0)));
        for (Point corner : line) {
            while (!walked.get(walked.size() - 1).isWithin(STEP, corner)) {
                walked.add(walked.get(walked.size() - 1).towards(corner, STEP));
            }
        }
        return walked;
    }

    private static boolean touches(Point point, List<Point> line) {
        for (int corner = 1; corner < line.size(); corner++) {
            Point from = line.get(corner - 1);
            Point to = line.get(corner);
            if (isAbreast(point.x(), from.x(), to.x())
                    && isAbreast(point.y(), from.y(), to.y())
                    && distance(point, from, to) <= PEN) {
                return true;
            }
        }
        return false;
    }

    /** A quick test with room to spare. It rules out nearly all of the millions of pairs on a scribbled sheet. */
    private static boolean isAbreast(double place, double from, double to) {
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
