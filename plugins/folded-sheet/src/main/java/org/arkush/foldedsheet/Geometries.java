package org.arkush.foldedsheet;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Converts points to and from JTS geometries. */
final class Geometries {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private Geometries() {}

    static Geometry path(List<Point> points) {
        Coordinate[] coordinates = coordinates(points);
        return coordinates.length == 1 ? FACTORY.createPoint(coordinates[0]) : FACTORY.createLineString(coordinates);
    }

    static Geometry polygon(List<Point> corners) {
        return FACTORY.createPolygon(coordinates(Immutables.plus(corners, corners.get(0))));
    }

    static List<Point> pointsOf(Geometry geometry) {
        return Stream.of(geometry.getCoordinates())
                .map(each -> new Point(each.x, each.y))
                .distinct()
                .toList();
    }

    private static Coordinate[] coordinates(List<Point> points) {
        return points.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
    }
}
