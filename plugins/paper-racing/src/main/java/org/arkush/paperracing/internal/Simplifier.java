package org.arkush.paperracing.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.sheet.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Thins a stroke out. The time and memory that it takes to lay a road along it grow with the square of its points. */
final class Simplifier {
    /** More than a bundled track has, or one that is drawn in the workshop. */
    private static final int MOST_POINTS = 64;

    /** In millimetres. */
    private static final double FINEST = 0.05;

    private Simplifier() {}

    /** The stroke itself, or else one as near to it as so few points allow. */
    static List<Point> withFewPoints(List<Point> stroke) {
        LineString line = new GeometryFactory()
                .createLineString(stroke.stream()
                        .map(point -> new Coordinate(point.x(), point.y()))
                        .toArray(Coordinate[]::new));
        List<Point> kept = stroke;
        for (double tolerance = FINEST; kept.size() > MOST_POINTS; tolerance *= 1.25) {
            kept = Stream.of(DouglasPeuckerSimplifier.simplify(line, tolerance).getCoordinates())
                    .map(corner -> new Point(corner.x, corner.y))
                    .toList();
        }
        return kept;
    }
}
