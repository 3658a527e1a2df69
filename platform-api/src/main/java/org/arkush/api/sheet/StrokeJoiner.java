package org.arkush.api.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arkush.api.Immutables;

/** Joins two strokes where the pen was lifted between them. */
final class StrokeJoiner {
    private StrokeJoiner() {}

    /**
     * Joins the stroke to the line where they come nearest, so that the result never doubles back.
     *
     * @param overlap how many millimetres of the line's end, and of the stroke's start, may be dropped for that
     */
    static List<Point> join(List<Point> line, List<Point> stroke, int overlap) {
        List<Point> back = reversed(line);
        List<Point> on = stroke;
        List<List<Point>> strokes = shortenings(stroke, overlap);
        for (List<Point> otherBack : shortenings(back, overlap)) {
            for (List<Point> otherOn : strokes) {
                if (otherBack.get(0).distanceTo(otherOn.get(0)) < back.get(0).distanceTo(on.get(0))) {
                    back = otherBack;
                    on = otherOn;
                }
            }
        }
        return Immutables.joined(reversed(back), on);
    }

    /** The line without its first 0, 1, 2 and so on millimetres. */
    private static List<List<Point>> shortenings(List<Point> line, int most) {
        List<List<Point>> shorter = new ArrayList<>();
        for (int length = 0; length <= most; length++) {
            shorter.add(shortened(line, length));
        }
        return shorter;
    }

    private static List<Point> shortened(List<Point> line, double length) {
        double left = length;
        for (int next = 1; next < line.size(); next++) {
            double step = line.get(next - 1).distanceTo(line.get(next));
            if (step > left) {
                Point start = line.get(next - 1).towards(line.get(next), left);
                return Immutables.joined(List.of(start), line.subList(next, line.size()));
            }
            left -= step;
        }
        return line.subList(line.size() - 1, line.size());
    }

    private static List<Point> reversed(List<Point> line) {
        List<Point> copy = new ArrayList<>(line);
        Collections.reverse(copy);
        return copy;
    }
}
