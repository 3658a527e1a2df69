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

/**
 * Finds the quickest route to the finish by Dijkstra's algorithm over positions and velocities. Other cars are
 * obstacles only for the first line.
 */
final class RouteFinder {
    /** The crash cost that forbids crashes altogether. */
    static final double NO_CRASHES = Double.POSITIVE_INFINITY;

    /** The search stops when a car has lost more laps than this by crossing the finish backwards. */
    private static final int MAX_LAPS_LOST = 1;

    /** A search node: the last leg, the turns taken so far, the route's first move, and a counter that breaks ties. */
    private record Node(CarPhysics.Leg leg, double turns, Cell first, int order) {}

    private final Queue<Node> frontier =
            new PriorityQueue<>(comparingDouble(Node::turns).thenComparingInt(Node::order));
    private final Set<CarPhysics.Motion> reached = new HashSet<>();
    private final Set<CarPhysics.Motion> linesTried = new HashSet<>();
    private final CarPhysics physics;
    private final int topSpeed;
    private final double crashCost;
    private int found;

    private RouteFinder(CarPhysics physics, int topSpeed, double crashCost) {
        this.physics = physics;
        this.topSpeed = topSpeed;
        this.crashCost = crashCost;
    }

    /** The end that begins the quickest route, given a top speed and the cost of a crash in turns. */
    static Optional<Cell> best(Race race, Seat side, List<Cell> ends, int topSpeed, double crashCost) {
        RouteFinder route = new RouteFinder(race.physics(), topSpeed, crashCost);
        CarPhysics.Motion car = race.carOf(side);
        ends.forEach(end -> route.consider(car, end, race.inTheWayOf(side), 0, end));
        while (!route.frontier.isEmpty()
                && route.frontier.peek().leg().finishedAt().isEmpty()) {
            Node node = route.frontier.remove();
            CarPhysics.Motion then = node.leg().then();
            if (then.laps() >= car.laps() - MAX_LAPS_LOST && route.reached.add(then)) {
                race.physics().ends(then).forEach(end -> route.expand(then, end, node));
            }
        }
        return Optional.ofNullable(route.frontier.peek()).map(Node::first);
    }

    /** Considers each line only once, since its result does not depend on the speed before it. */
    private void expand(CarPhysics.Motion car, Cell end, Node soFar) {
        if (linesTried.add(new CarPhysics.Motion(car.at(), end, car.laps()))) {
            consider(car, end, List.of(), soFar.turns(), soFar.first());
        }
    }

    private void consider(CarPhysics.Motion car, Cell end, List<Cell> otherCars, double turns, Cell first) {
        if (car.at().stepsTo(end) <= Math.max(topSpeed, car.speed() - 1)) {
            CarPhysics.Leg leg = physics.drive(car, end, otherCars);
            double then = turns + leg.finishedAt().orElse(1) + (leg.crashed() ? crashCost : 0);
            if (Double.isFinite(then)) {
                frontier.add(new Node(leg, then, first, found++));
            }
        }
    }
}
