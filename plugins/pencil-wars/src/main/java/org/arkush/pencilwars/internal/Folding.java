package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Strike;
import org.arkush.pencilwars.Wound;

/** The fold: every attack lands at once, and then the next turn starts. */
final class Folding {

    private Folding() {}

    static Step<SkirmishState> fold(SkirmishState skirmish, Table table) {
        List<Attack.Landed> attacks = skirmish.turns().stream()
                .flatMap(orders -> orders.attacks().stream())
                .map(attack -> land(attack, table))
                .toList();
        List<Wound> wounds = attacks.stream()
                .flatMap(attack -> table.ask(PencilWars.WOUNDS, new Strike(attack.landed(), skirmish)).stream())
                .toList();
        List<Soldier> after = skirmish.soldiers().stream()
                .map(soldier -> atTurnsEnd(soldier, skirmish))
                .toList();
        List<Seat> sides = skirmish.turns().stream().map(Orders::side).toList();
        Text told = wounds.isEmpty()
                ? Text.of("pencil-wars.folded-in-vain", sides, sides.size())
                : Text.of("pencil-wars.folded").inPassing();
        return Step.to(
                skirmish.afterFold(after, attacks),
                Event.of(PencilWars.FOLDED).revealing().told(Audience.EVERYONE, told),
                PencilWars.wound(wounds),
                endTurns(sides));
    }

    private static Action endTurns(List<Seat> folded) {
        List<Action> ends = folded.stream()
                .<Action>map(side -> Event.cue(PencilWars.TURN_ENDS, side))
                .toList();
        return new Action.Change<>(
                SkirmishState.class,
                (skirmish, table) -> new Step<>(
                        skirmish,
                        skirmish.outcome().isPresent()
                                ? List.of()
                                : Immutables.plus(
                                        ends,
                                        startTurn(folded.get(folded.size() - 1).opponent()))));
    }

    /** Counts the turn in a step of its own, so that the formulas for its limits see its number. */
    static Action startTurn(Seat next) {
        return new Action.Change<>(SkirmishState.class, (skirmish, table) -> {
            SkirmishState counted = skirmish;
            List<Seat> giving = new ArrayList<>();
            for (Seat seat : table.ask(PencilWars.GIVE_ORDERS, next)) {
                if (skirmish.folds() == 0 && seat.equals(table.first())) {
                    // The match's first turn is counted from the start.
                    giving.add(seat);
                } else if (counted.order().mustMiss(seat)) {
                    counted = counted.withTurns(order -> order.passOver(seat));
                } else {
                    counted = counted.withTurns(order -> order.passTo(seat));
                    giving.add(seat);
                }
            }
            return Step.to(counted, giving.isEmpty() ? startTurn(next.opponent()) : awaitOrders(giving));
        });
    }

    private static Action awaitOrders(List<Seat> seats) {
        return new Action.Change<>(SkirmishState.class, (skirmish, table) -> {
            List<Orders> turns = seats.stream()
                    .map(seat -> blankOrders(seat, skirmish.folds() == 0, table))
                    .toList();
            return new Step<>(
                    skirmish.withOrders(turns).withShelters(table.ask(PencilWars.SHELTERS, skirmish)),
                    seats.stream()
                            .<Action>map(seat -> Event.of(PencilWars.TURN_STARTS, seat))
                            .toList());
        });
    }

    private static Orders blankOrders(Seat seat, boolean opening, Table table) {
        int attacks = Math.min(
                table.ask(PencilWars.ATTACKS_IN_TURN, seat),
                opening ? table.ask(PencilWars.OPENING_ATTACKS, seat) : PencilWars.UNLIMITED);
        return new Orders(
                seat,
                table.ask(PencilWars.MOVES_IN_TURN, seat),
                attacks,
                Map.of(),
                List.of(),
                false,
                List.of(),
                Optional.empty());
    }

    private static Attack.Landed land(Attack attack, Table table) {
        UnaryOperator<Point> carry = Sheet.landing(table, attack.by().side());
        return new Attack.Landed(
                attack,
                table.ask(
                        PencilWars.LANDS,
                        new Attack(
                                attack.by(),
                                carry.apply(attack.aim()),
                                attack.ink().stream()
                                        .map(shape -> shape.moved(carry))
                                        .toList())));
    }

    /** The soldier at its ordered place, with its wounds one turn nearer to healing. */
    private static Soldier atTurnsEnd(Soldier soldier, Skirmish skirmish) {
        return skirmish.ordersOf(soldier.side())
                .map(orders ->
                        Wounding.rested(soldier.movedTo(orders.moves().getOrDefault(soldier.id(), soldier.at()))))
                .orElse(soldier);
    }
}
