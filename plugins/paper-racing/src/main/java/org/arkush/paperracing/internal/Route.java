package org.arkush.paperracing.internal;

import static java.util.Comparator.comparingDouble;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;

/** Finds the quickest way to the finish, by Dijkstra's method over every place and speed. Other cars count only for the first line. */
final class Route {
    /** As the price of a crash. */
    static final double NO_CRASHES = Double.POSITIVE_INFINITY;

    /** So far back over the line, it is quicker to turn round. */
    private static final int LAPS_GIVEN_UP = 1;

    /** How a car gets somewhere: in how many turns, and by what first line. */
    private record Way(Driving.Leg leg, double turns, Cell first, int order) {}

    private final Queue<Way> ahead =
            new PriorityQueue<>(comparingDouble(Way::turns).thenComparingInt(Way::order));
    private final Set<Driving.Motion> reached = new HashSet<>();
    private final Set<Driving.Motion> linesTried = new HashSet<>();
    private final Driving driving;
    private final int topSpeed;
    private final double crashPrice;
    private int found;

    private Route(Driving driving, int topSpeed, double crashPrice) {
        this.driving = driving;
        this.topSpeed = topSpeed;
        this.crashPrice = crashPrice;
    }

    /** The best of these ends for a driver who keeps to a speed, and to whom a crash is as bad as so many turns. */
    static Optional<Cell> best(Race race, Seat side, List<Cell> ends, int topSpeed, double crashPrice) {
        Route route = new Route(race.driving(), topSpeed, crashPrice);
        Driving.Motion car = race.carOf(side);
        ends.forEach(end -> route.consider(car, end, race.inTheWayOf(side), 0, end));
        while (!route.ahead.isEmpty() && route.ahead.peek().leg().finishedAt().isEmpty()) {
            Way way = route.ahead.remove();
            Driving.Motion then = way.leg().then();
            if (then.laps() >= car.laps() - LAPS_GIVEN_UP && route.reached.add(then)) {
                race.driving().ends(then).forEach(end -> route.goOn(then, end, way));
            }
        }
        return Optional.ofNullable(route.ahead.peek()).map(Way::first);
    }

    /** Whatever speed it is driven from, a line comes to the same. */
    private void goOn(Driving.Motion car, Cell end, Way soFar) {
        if (linesTried.add(new Driving.Motion(car.at(), end, car.laps()))) {
            consider(car, end, List.of(), soFar.turns(), soFar.first());
        }
    }

    private void consider(Driving.Motion car, Cell end, List<Cell> otherCars, double turns, Cell first) {
        if (car.at().stepsTo(end) <= Math.max(topSpeed, car.speed() - 1)) {
            Driving.Leg leg = driving.drive(car, end, otherCars);
            double then = turns + leg.finishedAt().orElse(1) + (leg.crashed() ? crashPrice : 0);
            if (Double.isFinite(then)) {
                ahead.add(new Way(leg, then, first, found++));
            }
        }
    }
}
