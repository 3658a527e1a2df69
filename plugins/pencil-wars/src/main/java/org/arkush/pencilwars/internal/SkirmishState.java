package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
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
 * @param order counts the turns of each side, and those that it must miss
 * @param shelters the landmarks that healed as this turn began
 * @param outcome stored by a fold or a wound, so that nothing later can reopen the match
 */
public record SkirmishState(
        Muster muster,
        List<Soldier> soldiers,
        List<Orders> turns,
        List<Attack.Landed> landed,
        List<Attack.Landed> remembered,
        Turns order,
        List<Placed> shelters,
        int folds,
        int quietFolds,
        Optional<Status.Over> outcome)
        implements Skirmish, TurnBased<SkirmishState> {
    static SkirmishState start(Turns order) {
        return new SkirmishState(
                Muster.EMPTY, List.of(), List.of(), List.of(), List.of(), order, List.of(), 0, 0, Optional.empty());
    }

    /** The number of the side's current or latest turn, counted from 1. */
    int turnOf(Seat side) {
        return Math.max(1, order.takenBy(side));
    }

    SkirmishState withMuster(Muster next) {
        return new SkirmishState(
                next, soldiers, turns, landed, remembered, order, shelters, folds, quietFolds, outcome);
    }

    public SkirmishState withSoldiers(List<Soldier> next) {
        return wounded(next, false);
    }

    SkirmishState withOrders(List<Orders> next) {
        return new SkirmishState(
                muster, soldiers, List.copyOf(next), landed, remembered, order, shelters, folds, quietFolds, outcome);
    }

    SkirmishState with(Orders changed) {
        return withOrders(turns.stream()
                .map(orders -> orders.side().equals(changed.side()) ? changed : orders)
                .toList());
    }

    @Override
    public SkirmishState withTurns(UnaryOperator<Turns> change) {
        return new SkirmishState(
                muster, soldiers, turns, landed, remembered, change.apply(order), shelters, folds, quietFolds, outcome);
    }

    SkirmishState withShelters(List<Placed> next) {
        return new SkirmishState(
                muster, soldiers, turns, landed, remembered, order, List.copyOf(next), folds, quietFolds, outcome);
    }

    SkirmishState endedBy(Status.Over end) {
        return new SkirmishState(
                muster, soldiers, turns, landed, remembered, order, shelters, folds, quietFolds, Optional.of(end));
    }

    SkirmishState wounded(List<Soldier> next, boolean tookHealth) {
        return new SkirmishState(
                muster,
                List.copyOf(next),
                turns,
                landed,
                remembered,
                order,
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
                order,
                shelters,
                folds + 1,
                quietFolds + 1,
                outcome);
    }
}
