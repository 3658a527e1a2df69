package org.arkush.paperracing.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.sheet.Point;

/** Draws the track, and each car with the line behind it. */
final class RaceMarks {
    /** By side: a disc, a square, a triangle and a diamond. */
    private static final List<String> CARS = List.of(
            "M1.8 5a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
            "M2.2 2.2H7.8V7.8H2.2Z",
            "M5 1.2L8.8 8H1.2Z",
            "M5 1L9 5L5 9L1 5Z");

    private static final Figure PIT = new Figure.Doodle("/", "M0 5L5 0M0 10L10 0M5 10L10 5", false);
    private static final Figure SKID = new Figure.Doodle("*", "M1.5 1.5L8.5 8.5M8.5 1.5L1.5 8.5", false);
    private static final Map<Cell, Figure> ARROWS = Map.of(
            new Cell(1, 0), new Figure.Doodle(">", "M-4 5H12M7 1L12 5L7 9", false),
            new Cell(-1, 0), new Figure.Doodle("<", "M14 5H-2M3 1L-2 5L3 9", false),
            new Cell(0, 1), new Figure.Doodle("v", "M5-4V12M1 7L5 12L9 7", false),
            new Cell(0, -1), new Figure.Doodle("^", "M5 14V-2M1 3L5-2L9 3", false));

    private RaceMarks() {}

    static List<GridMark> of(Race race, OpenMatch match) {
        List<GridMark> marks = new ArrayList<>(of(race.physics().track()));
        Chart limits = race.physics().limits();
        limits.cellsWhere(limit -> limit > 0).stream()
                .collect(Collectors.groupingBy(limits::at, TreeMap::new, Collectors.toList()))
                .forEach((limit, points) -> marks.add(
                        new GridMark(new Piece(points), PIT, Ink.HINT, Text.of("paper-racing.limit", limit))));
        for (Seat side : race.sides()) {
            List<CarPhysics.Leg> legs = race.legsOf(side);
            for (int leg = 1; leg < legs.size(); leg++) {
                Cell end = legs.get(leg).then().at();
                Figure line =
                        Figure.Path.through(List.of(legs.get(leg - 1).then().at(), end), Figure.Path.Pen.USUAL, "+");
                marks.add(match.mark(Piece.of(end), line, side, "open.line-of"));
                if (legs.get(leg).crashed()) {
                    marks.add(GridMark.on(end, SKID, Ink.HIT, Text.of("paper-racing.crash")));
                }
            }
        }
        for (Seat side : race.sides()) {
            Figure car = new Figure.Doodle(
                    Integer.toString(match.seatOf(side).number()), CARS.get(side.number() - 1), !race.isWrecked(side));
            marks.add(match.mark(Piece.of(race.carOf(side).at()), car, side, "paper-racing.car"));
        }
        return marks;
    }

    private static List<GridMark> of(Track track) {
        Piece grass = new Piece(
                Immutables.only(Track.GRID.cells(), point -> !track.road().has(point)));
        List<GridMark> marks = new ArrayList<>();
        for (List<Point> verge : track.road().verges()) {
            marks.add(new GridMark(
                    grass,
                    new Figure.Path(verge, Figure.Path.Pen.EXACT, "░"),
                    Ink.NEUTRAL,
                    Text.of("paper-racing.grass")));
        }
        Cell direction = track.start().direction();
        Cell ahead = track.places(1).get(0).shifted(2 * direction.column(), 2 * direction.row());
        marks.add(GridMark.on(ahead, requireNonNull(ARROWS.get(direction)), Ink.HINT, Text.of("paper-racing.way")));
        marks.add(lineOf(track.start(), Figure.Path.Pen.USUAL, ":", "start"));
        marks.add(lineOf(track.finish(), Figure.Path.Pen.BOLD, "#", "finish"));
        return marks;
    }

    private static GridMark lineOf(Gate gate, Figure.Path.Pen pen, String symbol, String label) {
        Cell first = gate.points().get(0);
        Cell last = gate.points().get(gate.points().size() - 1);
        double across = Math.abs(gate.direction().row()) / 2.0;
        double down = Math.abs(gate.direction().column()) / 2.0;
        List<Point> ends = List.of(
                new Point(first.column() - across, first.row() - down),
                new Point(last.column() + across, last.row() + down));
        return new GridMark(
                new Piece(gate.points()),
                new Figure.Path(ends, pen, symbol),
                Ink.NEUTRAL,
                Text.of("paper-racing." + label));
    }
}
