package org.arkush.paperracing.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.sheet.Point;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The road around a centre line. Its edges, the verges, wobble as if drawn by hand, and crashes are judged by the same
 * edges that are drawn. Lengths are in cells.
 */
final class Road {
    static final double HALF_WIDTH = 2.35;

    /** What {@link #touch} returns for a line that does not touch a verge. It is above any fraction of a line. */
    static final double NEVER = 2;

    private static final double WOBBLE = 0.17;
    private static final double MAX_SEGMENT_LENGTH = 0.7;

    /** A hole in the road with less area than this is ignored. It is only where a tight bend overlaps itself. */
    private static final double SMALLEST_ISLAND = 1.5;

    private final List<List<Point>> verges;
    private final Chart points;
    private final STRtree segments = new STRtree();

    Road(LineString middle, Grid grid) {
        Polygon even = (Polygon) Densifier.densify(middle.buffer(HALF_WIDTH, 4), MAX_SEGMENT_LENGTH)
                .getGeometryN(0);
        Stream<LinearRing> islands = IntStream.range(0, even.getNumInteriorRing())
                .mapToObj(even::getInteriorRingN)
                .filter(ring -> Area.ofRing(ring.getCoordinates()) >= SMALLEST_ISLAND);
        this.verges = Stream.concat(Stream.of(even.getExteriorRing()), islands)
                .map(ring -> Stream.of(ring.getCoordinates()).map(Road::wobbled).toList())
                .toList();
        LinearRing[] rings = verges.stream()
                .map(verge -> middle.getFactory()
                        .createLinearRing(verge.stream()
                                .map(point -> new Coordinate(point.x(), point.y()))
                                .toArray(Coordinate[]::new)))
                .toArray(LinearRing[]::new);
        IndexedPointInAreaLocator road = new IndexedPointInAreaLocator(
                middle.getFactory().createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length)));
        this.points = Chart.blank(grid)
                .with(Immutables.only(grid.cells(), cell -> road.locate(at(cell)) == Location.INTERIOR), off -> 1);
        for (LinearRing ring : rings) {
            for (int corner = 1; corner < ring.getNumPoints(); corner++) {
                LineSegment segment = new LineSegment(ring.getCoordinateN(corner - 1), ring.getCoordinateN(corner));
                segments.insert(new Envelope(segment.p0, segment.p1), segment);
            }
        }
        segments.build();
    }

    static Coordinate at(Cell point) {
        return new Coordinate(point.column(), point.row());
    }

    /** The outer verge, and then one round each island. */
    List<List<Point>> verges() {
        return verges;
    }

    boolean has(Cell point) {
        return points.at(point) == 1;
    }

    /** How far along a line it first touches a verge, from 0 to 1, or {@link #NEVER}. */
    double touch(Cell from, Cell to) {
        LineSegment line = new LineSegment(at(from), at(to));
        double first = NEVER;
        for (Object segment : segments.query(new Envelope(line.p0, line.p1))) {
            Coordinate met = line.intersection((LineSegment) segment);
            first = met == null ? first : Math.min(first, line.projectionFactor(met));
        }
        return first;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Road road && verges.equals(road.verges);
    }

    @Override
    public int hashCode() {
        return verges.hashCode();
    }

    private static Point wobbled(Coordinate even) {
        return new Point(
                even.x
                        + WOBBLE * StrictMath.sin(0.83 * even.y + 0.31 * even.x)
                        + WOBBLE / 3 * StrictMath.sin(2.3 * even.y),
                even.y
                        + WOBBLE * StrictMath.sin(0.71 * even.x - 0.37 * even.y)
                        + WOBBLE / 3 * StrictMath.sin(2.1 * even.x));
    }
}
