package org.arkush.paperracing.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;

/**
 * A position of a race.
 *
 * @param legs for each side, every line that its car has driven. The first entry is a dummy for its starting place
 * @param maxCrashes how many crashes wreck a car, or 0 for no limit
 * @param finish decides the result
 */
record Race(
        CarPhysics physics,
        int penalty,
        int maxCrashes,
        RaceOutcome finish,
        List<List<CarPhysics.Leg>> legs,
        Seat lastDriver) {
    static Race atTheStart(CarPhysics physics, int cars, int penalty, int maxCrashes, RaceOutcome finish) {
        List<List<CarPhysics.Leg>> legs = physics.track().places(cars).stream()
                .map(place -> List.of(new CarPhysics.Leg(
                        new CarPhysics.Motion(place, CarPhysics.AT_REST, 0), false, OptionalDouble.empty())))
                .toList();
        return new Race(physics, penalty, maxCrashes, finish, legs, Seat.ONE);
    }

    List<Seat> sides() {
        return IntStream.rangeClosed(1, legs.size()).mapToObj(Seat::new).toList();
    }

    List<CarPhysics.Leg> legsOf(Seat side) {
        return legs.get(side.number() - 1);
    }

    CarPhysics.Leg lastLegOf(Seat side) {
        return legsOf(side).get(legsOf(side).size() - 1);
    }

    CarPhysics.Motion carOf(Seat side) {
        return lastLegOf(side).then();
    }

    int crashesOf(Seat side) {
        return Immutables.only(legsOf(side), CarPhysics.Leg::crashed).size();
    }

    boolean isWrecked(Seat side) {
        return maxCrashes > 0 && crashesOf(side) >= maxCrashes;
    }

    boolean hasFinished(Seat side) {
        return lastLegOf(side).finishedAt().isPresent();
    }

    /** Where the other cars that are still on the road stand. */
    List<Cell> inTheWayOf(Seat side) {
        return sides().stream()
                .filter(other -> !other.equals(side) && !isWrecked(other) && !hasFinished(other))
                .map(other -> carOf(other).at())
                .toList();
    }

    Race after(Seat side, Cell end) {
        List<List<CarPhysics.Leg>> more = new ArrayList<>(legs);
        more.set(side.number() - 1, Immutables.plus(legsOf(side), physics.drive(carOf(side), end, inTheWayOf(side))));
        return new Race(physics, penalty, maxCrashes, finish, List.copyOf(more), side);
    }
}
