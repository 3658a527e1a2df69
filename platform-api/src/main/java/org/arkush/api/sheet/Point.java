package org.arkush.api.sheet;

import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/** A place on a sheet, kept to 0.01 mm. */
public record Point(double x, double y) {
    public Point {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("A point cannot be at " + x + ", " + y);
        }
        x = rounded(x);
        y = rounded(y);
    }

    /** Reads two typed numbers, or throws a {@link Refusal}. */
    public static Point read(List<String> words) {
        if (words.size() != 2) {
            throw new Refusal("point.two-numbers");
        }
        return new Point(Typed.number(words.get(0)), Typed.number(words.get(1)));
    }

    public Point shifted(double right, double down) {
        return new Point(x + right, y + down);
    }

    /** Returns this point's mirror image in the vertical line at this x. */
    public Point mirroredIn(double axis) {
        return new Point(2 * axis - x, y);
    }

    public double distanceTo(Point other) {
        return StrictMath.hypot(other.x - x, other.y - y);
    }

    /** Returns whether the other point is at most this far away, allowing for rounding errors. */
    public boolean isWithin(double length, Point other) {
        return distanceTo(other) <= length + Box.EPSILON;
    }

    /** Returns the point at this distance in the direction of another point, which must differ from this one. */
    public Point towards(Point other, double length) {
        double share = length / distanceTo(other);
        return shifted((other.x - x) * share, (other.y - y) * share);
    }

    /** Returns the point as it is typed in a move, such as {@code 40.5 60}. */
    @Override
    public String toString() {
        return Typed.plain(x) + " " + Typed.plain(y);
    }

    // Adding zero turns -0.0 into 0.0, which equals() would tell apart.
    private static double rounded(double length) {
        return Math.rint(length * 100) / 100 + 0.0;
    }
}
