package org.arkush.api.sheet;

import java.util.ArrayList;
import java.util.List;

/**
 * A dashed line from a point, which is aimed by a second one.
 *
 * @param start how far from the point the first dash begins
 * @param longest how far from the point the line may go
 */
public record Dashes(Point from, double start, double dash, double gap, double longest) {
    public Dashes {
        if (!(dash > 0 && gap >= 0)) {
            throw new IllegalArgumentException("No line has dashes of " + dash + " and gaps of " + gap);
        }
    }

    /** Returns the dashes of the line that is aimed through this point, as far as the edge of the box. */
    public List<Shape> through(Point aim, Box within) {
        double length = from.distanceTo(aim);
        double across = stretch(aim.x() - from.x(), within.left() - from.x(), within.right() - from.x());
        double down = stretch(aim.y() - from.y(), within.top() - from.y(), within.bottom() - from.y());
        double end = Math.min(longest, length * Math.min(across, down));
        List<Shape> dashes = new ArrayList<>();
        for (double at = start; at <= end + Box.EPSILON; at += dash + gap) {
            dashes.add(new Shape.Line(List.of(from.towards(aim, at), from.towards(aim, Math.min(at + dash, end))), 0));
        }
        return dashes;
    }

    /** How many steps of this size fit before one of the two edges. */
    private static double stretch(double step, double toLowEdge, double toHighEdge) {
        return step == 0 ? Double.POSITIVE_INFINITY : (step > 0 ? toHighEdge : toLowEdge) / step;
    }
}
