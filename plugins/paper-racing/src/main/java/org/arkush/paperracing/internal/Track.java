package org.arkush.paperracing.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.sheet.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** A road with its start and finish lines. On a loop they are the same line. */
record Track(LineString middle, Road road, Gate start, Gate finish) {
    static final Grid GRID = Grid.latin(32, 32);
    static final int MOST_CARS = 4;

    private static final double MM_IN_A_CELL = 5;
    private static final String MEETS_ITSELF = "paper-racing.meets-itself";

    /** In cells: how near its start a stroke must end to make a loop, and the least length of a stroke. */
    private static final double LOOP_GAP = 2 * Road.HALF_WIDTH + 1;

    private static final double MIN_LENGTH = 20;

    /** The share of a stroke that may run on past the start of its loop. */
    private static final double MOST_OVERSHOOT = 1.0 / 3;

    /** A gate with more points than this would run along the road and not across it. */
    private static final int WIDEST_GATE = 8;

    /** Builds a track along a stroke in millimetres, or refuses a stroke that cannot make one. */
    static Track along(List<Point> stroke) {
        List<Coordinate> cells = stroke.stream()
                .map(point -> new Coordinate(point.x() / MM_IN_A_CELL, point.y() / MM_IN_A_CELL))
                .toList();
        try {
            return through(cells);
        } catch (Refusal asDrawn) {
            if (!asDrawn.reason().key().equals(MEETS_ITSELF)) {
                throw asDrawn;
            }
            return through(withoutOvershoot(cells).orElseThrow(() -> asDrawn));
        }
    }

    /** A hand that draws a loop often runs on past its start. This ends the stroke where it came nearest to it. */
    private static Optional<List<Coordinate>> withoutOvershoot(List<Coordinate> cells) {
        LengthIndexedLine line = new LengthIndexedLine(lineThrough(cells));
        double from = line.getEndIndex() * (1 - MOST_OVERSHOOT);
        double nearest = from + new LengthIndexedLine(line.extractLine(from, line.getEndIndex())).project(cells.get(0));
        return Optional.of(List.of(line.extractLine(0, nearest).getCoordinates()))
                .filter(Track::isLoop);
    }

    private static boolean isLoop(List<Coordinate> cells) {
        return cells.get(0).distance(cells.get(cells.size() - 1)) <= LOOP_GAP;
    }

    private static LineString lineThrough(List<Coordinate> cells) {
        return new GeometryFactory().createLineString(cells.toArray(Coordinate[]::new));
    }

    private static Track through(List<Coordinate> cells) {
        boolean loop = isLoop(cells);
        LineString middle = lineThrough(loop ? Immutables.plus(cells, cells.get(0)) : cells);
        if (middle.getLength() < MIN_LENGTH) {
            throw new Refusal("paper-racing.too-short");
        }
        Road road = new Road(middle, GRID);
        int islands = road.verges().size() - 1;
        if (islands != (loop ? 1 : 0)) {
            throw new Refusal(islands == 0 ? "paper-racing.tight-loop" : MEETS_ITSELF);
        }
        Gate start = gateNearAnEnd(middle, road, 1);
        return new Track(middle, road, start, loop ? start : gateNearAnEnd(middle, road, -1));
    }

    /** The cars' starting places, side by side in the middle of the start line. */
    List<Cell> places(int cars) {
        int first = (start.points().size() - cars) / 2;
        return start.points().subList(first, first + cars);
    }

    /** How far along the track a point lies, from 0 to 100. */
    int along(Cell point) {
        return (int) (100 * new LengthIndexedLine(middle).project(Road.at(point)) / middle.getLength());
    }

    /** Finds a place for a gate near the stroke's start ({@code end} is 1) or near its end (-1). */
    private static Gate gateNearAnEnd(LineString middle, Road road, int end) {
        LengthIndexedLine line = new LengthIndexedLine(middle);
        for (double inwards = 0.5; inwards < MIN_LENGTH / 2; inwards++) {
            Coordinate here = line.extractPoint(end * inwards);
            Coordinate further = line.extractPoint(end * (inwards + 2));
            double across = end * (further.x - here.x);
            double down = end * (further.y - here.y);
            Cell direction = Math.abs(across) > Math.abs(down)
                    ? new Cell(across > 0 ? 1 : -1, 0)
                    : new Cell(0, down > 0 ? 1 : -1);
            Gate gate = Gate.through(new Cell((int) Math.round(here.x), (int) Math.round(here.y)), direction, road);
            if (gate.points().size() >= MOST_CARS && gate.points().size() <= WIDEST_GATE) {
                return gate;
            }
        }
        throw new Refusal("paper-racing.no-gate");
    }
}
