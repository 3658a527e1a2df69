package sprouts;

import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.sheet.Point;

/** A straight piece of a line. Its two ends may be the same point. */
record Segment(Point from, Point to) {
    static List<Segment> along(List<Point> points) {
        return IntStream.range(1, points.size())
                .mapToObj(end -> new Segment(points.get(end - 1), points.get(end)))
                .toList();
    }

    /** Much quicker than {@link Point#distanceTo}, which matters here. */
    static double distance(Point one, Point other) {
        double across = other.x() - one.x();
        double down = other.y() - one.y();
        return Math.sqrt(across * across + down * down);
    }

    double length() {
        return distance(from, to);
    }

    /** Returns the point at this share of the way. */
    Point at(double share) {
        return from.shifted((to.x() - from.x()) * share, (to.y() - from.y()) * share);
    }

    Point nearestTo(Point point) {
        return at(shareNearestTo(point));
    }

    /** It is exact, where a {@link Point} would be rounded. */
    double distanceTo(Point point) {
        double share = shareNearestTo(point);
        double across = from.x() + (to.x() - from.x()) * share - point.x();
        double down = from.y() + (to.y() - from.y()) * share - point.y();
        return Math.sqrt(across * across + down * down);
    }

    /** Returns whether the two cross, or come nearer than the gap anywhere but at an end that they share. */
    boolean touches(Segment other, double gap) {
        if (min(from.x(), to.x()) - gap > max(other.from.x(), other.to.x())
                || max(from.x(), to.x()) + gap < min(other.from.x(), other.to.x())
                || min(from.y(), to.y()) - gap > max(other.from.y(), other.to.y())
                || max(from.y(), to.y()) + gap < min(other.from.y(), other.to.y())) {
            return false;
        }
        return (separates(other) && other.separates(this))
                || (endsAt(other.from) && endsAt(other.to) && !other.from.equals(other.to))
                || passes(other.from, gap)
                || passes(other.to, gap)
                || other.passes(from, gap)
                || other.passes(to, gap);
    }

    /** Returns the point of this segment that is nearest to the other, to within a twentieth of its length. */
    Point nearestTo(Segment other) {
        return IntStream.rangeClosed(0, 20)
                .mapToObj(step -> at(step / 20.0))
                .min(comparingDouble(other::distanceTo))
                .orElseThrow();
    }

    private boolean endsAt(Point point) {
        return from.equals(point) || to.equals(point);
    }

    private double shareNearestTo(Point point) {
        double across = to.x() - from.x();
        double down = to.y() - from.y();
        double along = (point.x() - from.x()) * across + (point.y() - from.y()) * down;
        return along <= 0 ? 0 : min(1, along / (across * across + down * down));
    }

    private boolean passes(Point point, double gap) {
        return !endsAt(point) && distanceTo(point) < gap;
    }

    private boolean separates(Segment other) {
        return sideOf(other.from) * sideOf(other.to) < 0;
    }

    private double sideOf(Point point) {
        return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
    }
}
