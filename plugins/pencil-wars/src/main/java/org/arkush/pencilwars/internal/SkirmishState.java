package org.arkush.pencilwars.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;

/**
 * The state of a match.
 *
 * @param remembered each side's attacks in its latest fold
 * @param turnsBegun how many turns each side has begun
 * @param shelters the landmarks that healed as this turn began
 * @param outcome stored by a fold or a wound, so that nothing later can reopen the match
 */
public record SkirmishState(
        Muster muster,
        List<Soldier> soldiers,
        List<Orders> turns,
        List<Attack.Landed> landed,
        List<Attack.Landed> remembered,
        Map<Seat, Integer> turnsBegun,
        List<Placed> shelters,
        int folds,
        int quietFolds,
        Optional<Status.Over> outcome)
        implements Skirmish {
    static final SkirmishState START = new SkirmishState(
            Muster.EMPTY, List.of(), List.of(), List.of(), List.of(), Map.of(), List.of(), 0, 0, Optional.empty());

    /** The number of the side's current or latest turn, counted from 1. */
    int turnOf(Seat side) {
        return turnsBegun.getOrDefault(side, 1);
    }

    SkirmishState withMuster(Muster next) {
        return new SkirmishState(
                next, soldiers, turns, landed, remembered, turnsBegun, shelters, folds, quietFolds, outcome);
    }

    public SkirmishState withSoldiers(List<Soldier> next) {
        return wounded(next, false);
    }

    SkirmishState withTurns(List<Orders> next) {
        return new SkirmishState(
                muster,
                soldiers,
                List.copyOf(next),
                landed,
                remembered,
                turnsBegun,
                shelters,
                folds,
                quietFolds,
                outcome);
    }

    SkirmishState with(Orders changed) {
        return withTurns(turns.stream()
                .map(orders -> orders.side().equals(changed.side()) ? changed : orders)
                .toList());
    }

    SkirmishState countingTurnsOf(List<Seat> sides) {
        Map<Seat, Integer> begun = new HashMap<>(turnsBegun);
        sides.forEach(side -> begun.merge(side, 1, Integer::sum));
        return new SkirmishState(
                muster, soldiers, turns, landed, remembered, Map.copyOf(begun), shelters, folds, quietFolds, outcome);
    }

    SkirmishState withShelters(List<Placed> next) {
        return new SkirmishState(
                muster, soldiers, turns, landed, remembered, turnsBegun, List.copyOf(next), folds, quietFolds, outcome);
    }

    SkirmishState endedBy(Status.Over end) {
        return new SkirmishState(
                muster, soldiers, turns, landed, remembered, turnsBegun, shelters, folds, quietFolds, Optional.of(end));
    }

    SkirmishState wounded(List<Soldier> next, boolean tookHealth) {
        return new SkirmishState(
                muster,
                List.copyOf(next),
                turns,
                landed,
                remembered,
                turnsBegun,
                shelters,
                folds,
                tookHealth ? 0 : quietFolds,
                outcome);
    }

    public SkirmishState joinedBy(Soldier newcomer) {
        newcomer.placed().requireClearOf(Ordering.comradesOf(newcomer, this));
        if (soldiers.stream().anyMatch(newcomer::is)) {
            throw new IllegalArgumentException("There is a soldier " + newcomer.id() + " already");
        }
        return withSoldiers(Immutables.plus(soldiers, newcomer));
    }

    SkirmishState afterFold(List<Soldier> next, List<Attack.Landed> attacks) {
        Stream<Attack.Landed> ofTheIdle = remembered.stream()
                .filter(attack -> ordersOf(attack.drawn().by().side()).isEmpty());
        return new SkirmishState(
                muster,
                List.copyOf(next),
                List.of(),
                attacks,
                Stream.concat(ofTheIdle, attacks.stream()).toList(),
                turnsBegun,
                shelters,
                folds + 1,
                quietFolds + 1,
                outcome);
    }
}
