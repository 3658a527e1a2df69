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
 * @param legs by side, all that its car has driven, after one that stands for its place at the start
 * @param mostCrashes 0 for no limit
 * @param finish how the result is judged
 */
record Race(
        Driving driving, int penalty, int mostCrashes, Finish finish, List<List<Driving.Leg>> legs, Seat lastDriver) {
    static Race atTheStart(Driving driving, int cars, int penalty, int mostCrashes, Finish finish) {
        List<List<Driving.Leg>> legs = driving.track().places(cars).stream()
                .map(place -> List.of(
                        new Driving.Leg(new Driving.Motion(place, Driving.AT_REST, 0), false, OptionalDouble.empty())))
                .toList();
        return new Race(driving, penalty, mostCrashes, finish, legs, Seat.ONE);
    }

    List<Seat> sides() {
        return IntStream.rangeClosed(1, legs.size()).mapToObj(Seat::new).toList();
    }

    List<Driving.Leg> legsOf(Seat side) {
        return legs.get(side.number() - 1);
    }

    Driving.Leg lastLegOf(Seat side) {
        return legsOf(side).get(legsOf(side).size() - 1);
    }

    Driving.Motion carOf(Seat side) {
        return lastLegOf(side).then();
    }

    int crashesOf(Seat side) {
        return Immutables.only(legsOf(side), Driving.Leg::crashed).size();
    }

    boolean isWrecked(Seat side) {
        return mostCrashes > 0 && crashesOf(side) >= mostCrashes;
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
        List<List<Driving.Leg>> more = new ArrayList<>(legs);
        more.set(side.number() - 1, Immutables.plus(legsOf(side), driving.drive(carOf(side), end, inTheWayOf(side))));
        return new Race(driving, penalty, mostCrashes, finish, List.copyOf(more), side);
    }
}
