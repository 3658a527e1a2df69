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

/** The road round a line, with a verge that wavers as a hand's does. That very verge is drawn, and judged by. Lengths are in cells. */
final class Road {
    static final double HALF_WIDTH = 2.35;

    /** As the share of a line at which it touches the verge, if it does not. */
    static final double NEVER = 2;

    private static final double WAVER = 0.17;
    private static final double LONGEST_STRAIGHT = 0.7;

    /** A smaller island is only where a tight bend has met itself. */
    private static final double SMALLEST_ISLAND = 1.5;

    private final List<List<Point>> verges;
    private final Chart points;
    private final STRtree pieces = new STRtree();

    Road(LineString middle, Grid grid) {
        Polygon even = (Polygon) Densifier.densify(middle.buffer(HALF_WIDTH, 4), LONGEST_STRAIGHT)
                .getGeometryN(0);
        Stream<LinearRing> islands = IntStream.range(0, even.getNumInteriorRing())
                .mapToObj(even::getInteriorRingN)
                .filter(ring -> Area.ofRing(ring.getCoordinates()) >= SMALLEST_ISLAND);
        this.verges = Stream.concat(Stream.of(even.getExteriorRing()), islands)
                .map(ring ->
                        Stream.of(ring.getCoordinates()).map(Road::wavering).toList())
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
                LineSegment piece = new LineSegment(ring.getCoordinateN(corner - 1), ring.getCoordinateN(corner));
                pieces.insert(new Envelope(piece.p0, piece.p1), piece);
            }
        }
        pieces.build();
    }

    static Coordinate at(Cell point) {
        return new Coordinate(point.column(), point.row());
    }

    /** The outer one, and then one round each island. */
    List<List<Point>> verges() {
        return verges;
    }

    boolean has(Cell point) {
        return points.at(point) == 1;
    }

    /** At what share of its length a line first touches the verge. */
    double touch(Cell from, Cell to) {
        LineSegment line = new LineSegment(at(from), at(to));
        double first = NEVER;
        for (Object piece : pieces.query(new Envelope(line.p0, line.p1))) {
            Coordinate met = line.intersection((LineSegment) piece);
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

    private static Point wavering(Coordinate even) {
        return new Point(
                even.x
                        + WAVER * StrictMath.sin(0.83 * even.y + 0.31 * even.x)
                        + WAVER / 3 * StrictMath.sin(2.3 * even.y),
                even.y
                        + WAVER * StrictMath.sin(0.71 * even.x - 0.37 * even.y)
                        + WAVER / 3 * StrictMath.sin(2.1 * even.x));
    }
}
