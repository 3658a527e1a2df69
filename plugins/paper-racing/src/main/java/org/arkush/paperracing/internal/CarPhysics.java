package org.arkush.paperracing.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.paperracing.PaperRacing;
import org.jspecify.annotations.Nullable;

/**
 * The moves that a car may make on a track, and their results.
 *
 * @param limits each point's speed limit, or 0 for none
 */
record CarPhysics(Track track, Steering steering, Chart limits) {
    enum Steering {
        SCHOOL,
        SMOOTH
    }

    static final Cell AT_REST = new Cell(0, 0);

    /** The eight directions, clockwise, so that neighbours in the list are 45° apart. */
    private static final List<Cell> DIRECTIONS = List.of(
            new Cell(1, 0),
            new Cell(1, 1),
            new Cell(0, 1),
            new Cell(-1, 1),
            new Cell(-1, 0),
            new Cell(-1, -1),
            new Cell(0, -1),
            new Cell(1, -1));

    /**
     * A car's position and velocity.
     *
     * @param line the last line that it drove, as a vector
     * @param laps how many more times it has crossed the finish forwards than backwards
     */
    record Motion(Cell at, Cell line, int laps) {
        int speed() {
            return AT_REST.stepsTo(line);
        }

        /** The default hash of a record collides often for nearby positions, and a search stores thousands of them. */
        @Override
        public int hashCode() {
            return (((at.column() * 41 + at.row()) * 41 + line.column()) * 41 + line.row()) * 5 + laps;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Motion motion
                    && at.equals(motion.at)
                    && line.equals(motion.line)
                    && laps == motion.laps;
        }
    }

    /**
     * The result of driving one line.
     *
     * @param finishedAt the fraction of the line at which the car crossed the finish, if it did
     */
    record Leg(Motion then, boolean crashed, OptionalDouble finishedAt) {}

    static CarPhysics on(Track track, Steering steering, Terms terms) {
        Chart limits = Chart.blank(Track.GRID);
        for (Cell point : Immutables.only(Track.GRID.cells(), track.road()::has)) {
            int limit = terms.ask(PaperRacing.SPEED_LIMIT, new PaperRacing.RoadPoint(point, track.along(point)));
            limits = limit < PaperRacing.NO_LIMIT ? limits.with(point, Math.max(1, limit)) : limits;
        }
        return new CarPhysics(track, steering, limits);
    }

    /** Where the next line may end. If every end would be off the sheet, they are cut back to its edge. */
    List<Cell> ends(Motion car) {
        List<Cell> ends = steering == Steering.SCHOOL ? schoolEnds(car) : smoothEnds(car);
        List<Cell> onTheSheet = Immutables.only(ends, Track.GRID::contains);
        return onTheSheet.isEmpty()
                ? ends.stream()
                        .map(end -> lastOnTheSheet(car.at(), end))
                        .distinct()
                        .toList()
                : onTheSheet;
    }

    Leg drive(Motion car, Cell end, Collection<Cell> otherCars) {
        Cell from = car.at();
        Cell line = new Cell(end.column() - from.column(), end.row() - from.row());
        double touch = track.road().touch(from, end);
        Motion then = new Motion(end, line, car.laps() + track.finish().crossing(from, end));
        if (then.laps() > 0 && track.finish().crossingFraction(from, end) < touch) {
            return new Leg(then, false, OptionalDouble.of(track.finish().crossingFraction(from, end)));
        } else if (touch == Road.NEVER && !otherCars.contains(end) && !isTooFast(from, then)) {
            return new Leg(then, false, OptionalDouble.empty());
        }
        int points = Math.max(1, gcd(Math.abs(line.column()), Math.abs(line.row())));
        Cell stop = from;
        for (int point = 1; point <= points && (double) point / points < touch; point++) {
            Cell next = from.shifted(line.column() * point / points, line.row() * point / points);
            stop = track.road().has(next) && !otherCars.contains(next) ? next : stop;
        }
        return new Leg(
                new Motion(stop, AT_REST, car.laps() + track.finish().crossing(from, stop)),
                true,
                OptionalDouble.empty());
    }

    private boolean isTooFast(Cell from, Motion then) {
        for (int step = 0; step <= then.speed() && then.speed() > 1; step++) {
            int limit = limits.at(partWay(from, then.at(), step));
            if (limit > 0 && then.speed() > limit) {
                return true;
            }
        }
        return false;
    }

    private static List<Cell> schoolEnds(Motion car) {
        int speed = car.speed();
        int heading = DIRECTIONS.indexOf(new Cell(
                Integer.signum(car.line().column()), Integer.signum(car.line().row())));
        List<Cell> ends = new ArrayList<>();
        for (int turn = speed == 0 ? -3 : -1; turn <= (speed == 0 ? 4 : 1); turn++) {
            Cell direction = DIRECTIONS.get(Math.floorMod(heading + turn, DIRECTIONS.size()));
            for (int steps = Math.max(1, speed - 1); steps <= Math.max(2, speed + 1); steps++) {
                ends.add(car.at().shifted(steps * direction.column(), steps * direction.row()));
            }
        }
        return ends;
    }

    private static List<Cell> smoothEnds(Motion car) {
        Cell ahead = car.at().shifted(car.line().column(), car.line().row());
        return Immutables.plus(ahead.around(), ahead);
    }

    private static Cell lastOnTheSheet(Cell from, Cell end) {
        return IntStream.rangeClosed(0, from.stepsTo(end))
                .mapToObj(step -> partWay(from, end, step))
                .filter(Track.GRID::contains)
                .reduce(from, (nearer, further) -> further);
    }

    /** The grid point nearest to where a line is after this many of its steps. */
    private static Cell partWay(Cell from, Cell to, int steps) {
        float share = (float) steps / from.stepsTo(to);
        return from.shifted(
                Math.round(share * (to.column() - from.column())), Math.round(share * (to.row() - from.row())));
    }

    private static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }
}
