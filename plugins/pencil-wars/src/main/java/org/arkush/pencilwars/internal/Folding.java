package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;

/** The fold: every attack lands at once, and then the next turn starts. */
final class Folding {
    private static final int ARM_TURNS = 2;

    private record Wound(Soldier victim, StickFigure.Part part, int damage) {}

    private Folding() {}

    static Step<SkirmishState> fold(SkirmishState skirmish, Table table) {
        List<Attack.Landed> attacks = skirmish.turns().stream()
                .flatMap(orders -> orders.attacks().stream())
                .map(attack -> land(attack, table))
                .toList();
        List<Wound> wounds = attacks.stream()
                .flatMap(attack -> woundsOf(attack.landed(), skirmish))
                .toList();
        List<Soldier> after = skirmish.soldiers().stream()
                .map(soldier -> wounded(atTurnsEnd(soldier, skirmish), wounds))
                .toList();

        Text told = Text.of(wounds.isEmpty() ? "pencil-wars.folded-in-vain" : "pencil-wars.folded");
        List<Action> then =
                new ArrayList<>(List.of(Event.of(PencilWars.FOLDED).revealing().told(Audience.EVERYONE, told)));
        wounds.forEach(wound -> then.add(report(Typed.keyword(wound.part().name()), wound.victim())));
        after.stream()
                .filter(soldier -> !soldier.isAlive()
                        && wounds.stream().anyMatch(wound -> wound.victim().is(soldier)))
                .forEach(soldier -> then.add(report("killed", soldier)));

        SkirmishState next = skirmish.afterFold(
                after, attacks, wounds.stream().anyMatch(wound -> wound.part() == StickFigure.Part.HEAD));
        Optional<Status.Over> outcome = table.ask(PencilWars.OUTCOME, next);
        if (outcome.isEmpty()) {
            then.add(startTurn(
                    skirmish.turns().get(skirmish.turns().size() - 1).side().opponent()));
        }
        return new Step<>(outcome.map(next::endedBy).orElse(next), then);
    }

    static Action startTurn(Seat next) {
        return new Action.Change<>(SkirmishState.class, (skirmish, table) -> {
            List<Seat> seats = table.ask(PencilWars.GIVE_ORDERS, next);
            List<Orders> turns = seats.stream()
                    .map(seat -> blankOrders(seat, skirmish.folds() == 0, table))
                    .toList();
            return new Step<>(
                    skirmish.withTurns(turns),
                    seats.stream()
                            .<Action>map(seat -> Event.of(PencilWars.TURN_STARTS, seat))
                            .toList());
        });
    }

    private static Orders blankOrders(Seat seat, boolean opening, Table table) {
        int attacks = Math.min(
                table.ask(PencilWars.ATTACKS_IN_TURN, seat),
                opening ? table.ask(PencilWars.OPENING_ATTACKS, seat) : PencilWars.UNLIMITED);
        return new Orders(seat, table.ask(PencilWars.MOVES_IN_TURN, seat), attacks, Map.of(), List.of(), false);
    }

    private static Attack.Landed land(Attack attack, Table table) {
        UnaryOperator<Point> carry = Sheet.landing(table);
        return new Attack.Landed(
                attack,
                new Attack(
                        attack.by(),
                        carry.apply(attack.aim()),
                        attack.ink().stream().map(shape -> shape.moved(carry)).toList()));
    }

    private static Stream<Wound> woundsOf(Attack attack, Skirmish skirmish) {
        return skirmish.living(attack.by().side().opponent()).stream()
                .flatMap(victim -> Stream.of(StickFigure.Part.values())
                        .filter(part -> Contact.between(attack.ink(), Shape.allAt(victim.at(), part.shapes())))
                        .map(part -> new Wound(victim, part, attack.by().troop().damage())));
    }

    /** The soldier where its orders took it, with a wounded arm one turn nearer to mending. */
    private static Soldier atTurnsEnd(Soldier soldier, Skirmish skirmish) {
        return skirmish.ordersOf(soldier.side())
                .map(orders -> soldier.movedTo(orders.moves().getOrDefault(soldier.id(), soldier.at()))
                        .withLimbs(Math.max(0, soldier.armTurns() - 1), soldier.lame()))
                .orElse(soldier);
    }

    private static Soldier wounded(Soldier soldier, List<Wound> wounds) {
        Soldier hurt = soldier;
        for (Wound wound : wounds) {
            if (wound.victim().is(soldier)) {
                hurt = switch (wound.part()) {
                    case HEAD -> hurt.withHealth(hurt.health() - wound.damage());
                    case ARM -> hurt.withLimbs(ARM_TURNS, hurt.lame());
                    case LEG -> hurt.withLimbs(hurt.armTurns(), true);
                };
            }
        }
        return hurt;
    }

    private static Event report(String kind, Soldier victim) {
        return Event.of(kind, victim.side())
                .with("unit", victim.id())
                .told(
                        Audience.EVERYONE,
                        Text.of(
                                "pencil-wars.wound." + kind,
                                victim.side(),
                                victim.recruit().name()));
    }
}
