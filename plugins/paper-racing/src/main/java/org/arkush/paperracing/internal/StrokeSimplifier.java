package org.arkush.paperracing.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.sheet.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Reduces a stroke's points by the Douglas-Peucker algorithm. The time and memory needed to lay a road grow with the
 * square of their number.
 */
final class StrokeSimplifier {
    /** Bundled tracks and those drawn in the workshop have fewer points, and so are not changed. */
    private static final int MAX_POINTS = 64;

    /** The first tolerance to try, in millimetres. */
    private static final double FIRST_TOLERANCE = 0.05;

    private StrokeSimplifier() {}

    /** Raises the tolerance until the stroke has at most {@link #MAX_POINTS} points. */
    static List<Point> withFewPoints(List<Point> stroke) {
        LineString line = new GeometryFactory()
                .createLineString(stroke.stream()
                        .map(point -> new Coordinate(point.x(), point.y()))
                        .toArray(Coordinate[]::new));
        List<Point> kept = stroke;
        for (double tolerance = FIRST_TOLERANCE; kept.size() > MAX_POINTS; tolerance *= 1.25) {
            kept = Stream.of(DouglasPeuckerSimplifier.simplify(line, tolerance).getCoordinates())
                    .map(corner -> new Point(corner.x, corner.y))
                    .toList();
        }
        return kept;
    }
}
