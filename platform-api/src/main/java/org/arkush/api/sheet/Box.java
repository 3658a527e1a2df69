package org.arkush.api.sheet;

import java.util.List;
import org.arkush.api.Dice;

/** An upright rectangle, edges included. */
public record Box(double left, double top, double right, double bottom) {
    /** Far below the 0.01 mm that lengths are kept to, and far above the error of a double. */
    static final double EPSILON = 1e-7;

    /** Returns a box with its centre at the origin. */
    public static Box sized(double width, double height) {
        return new Box(-width / 2, -height / 2, width / 2, height / 2);
    }

    /** Returns this box, shifted by the point's coordinates. */
    public Box at(Point point) {
        return new Box(left + point.x(), top + point.y(), right + point.x(), bottom + point.y());
    }

    /** Returns the points that the other box can be put {@linkplain #at at} so that it lies wholly in this one. */
    public Box roomFor(Box other) {
        return new Box(left - other.left, top - other.top, right - other.right, bottom - other.bottom);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public boolean contains(Point point) {
        return touches(sized(0, 0).at(point));
    }

    /** Returns whether the boxes overlap. Boxes that only just meet count too. */
    public boolean touches(Box other) {
        return left <= other.right + EPSILON
                && other.left <= right + EPSILON
                && top <= other.bottom + EPSILON
                && other.top <= bottom + EPSILON;
    }

    public Point nearestTo(Point point) {
        return new Point(Math.max(left, Math.min(right, point.x())), Math.max(top, Math.min(bottom, point.y())));
    }

    public Point anyPoint(Dice dice) {
        return new Point(left + dice.fraction() * width(), top + dice.fraction() * height());
    }

    /** Returns the corners clockwise from the top left. */
    public List<Point> corners() {
        return List.of(new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom));
    }
}
