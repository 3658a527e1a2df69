package org.arkush.pencilwars.internal;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** Checks and applies the orders that a seat gives in its turn. */
public record Ordering(SkirmishState skirmish, Orders orders, Terms terms) {
    static final String MOVE = "move";
    static final String STRIKE = "strike";
    static final String SHOOT = "shoot";
    static final String FOLD = "fold";

    /** The word after {@code erase} that takes back only the last order. */
    static final String LAST = "last";

    static String verbOf(Troop troop) {
        return troop.weapon() == Troop.Weapon.CROSS ? STRIKE : SHOOT;
    }

    /** Refuses a seat that is not giving orders now. */
    public static Ordering of(Seat side, SkirmishState skirmish, Terms terms) {
        return new Ordering(
                skirmish,
                skirmish.ordersOf(side)
                        .filter(orders -> !orders.folded())
                        .orElseThrow(() -> new Refusal("move.not-your-turn")),
                terms);
    }

    static boolean mayGo(Soldier soldier, Point place, Skirmish skirmish, Terms terms) {
        return terms.ask(PencilWars.MAY_STAND, soldier.movedTo(place))
                && soldier.movedTo(place).placed().isClearOf(comradesOf(soldier, skirmish));
    }

    Step<SkirmishState> give(Move move) {
        List<String> words = move.words();
        if (words.isEmpty()) {
            throw new Refusal("pencil-wars.how-to-order", move.verb());
        }
        Soldier soldier = named(words.get(0));
        Point point = Sheet.readOwnPoint(words.subList(1, words.size()), orders.side());
        if (!move.verb().equals(MOVE) && soldier.troop().armed() && !move.verb().equals(verbOf(soldier.troop()))) {
            throw new Refusal("pencil-wars.wrong-weapon", soldier.recruit().name(), verbOf(soldier.troop()));
        }
        return Step.to(
                skirmish,
                new Move(move.verb(), soldier.id() + " " + point),
                move.verb().equals(MOVE) ? PencilWars.move(soldier, point) : PencilWars.attack(soldier, point));
    }

    public Step<SkirmishState> move(String id, Point place) {
        return ordered(moving(named(id), place), named(id), MOVE);
    }

    public Step<SkirmishState> attack(String id, Point aim) {
        return ordered(attacking(named(id), aim), named(id), verbOf(named(id).troop()));
    }

    public Step<SkirmishState> spendAttack(String id) {
        refuseFor(orders.barToSpending(named(id)));
        return Step.to(skirmish.with(orders.spending(named(id))));
    }

    public Step<SkirmishState> fold(Table table) {
        SkirmishState ended = skirmish.with(orders.with(orders.moves(), orders.attacks(), true));
        return ended.turns().stream().allMatch(Orders::folded)
                ? Folding.fold(ended, table)
                : Step.to(
                        ended,
                        Event.of(PencilWars.ORDERS_GIVEN, orders.side())
                                .told(Audience.EVERYONE, Text.of("pencil-wars.orders-given", orders.side())));
    }

    Step<SkirmishState> erase() {
        Event event =
                Event.of(Muster.ERASED, orders.side()).told(audience(), Text.of("pencil-wars.erased", orders.side()));
        return Step.to(skirmish.with(orders.takenBack()), event);
    }

    Step<SkirmishState> undo() {
        Orders earlier = orders.earlier().orElseThrow(() -> new Refusal("pencil-wars.nothing-to-undo"));
        Text told = Text.of("pencil-wars.undone", orders.side()).inPassing();
        return Step.to(
                skirmish.with(earlier),
                Event.of(PencilWars.UNDONE, orders.side()).told(audience(), told));
    }

    private Step<SkirmishState> ordered(Orders next, Soldier soldier, String verb) {
        return Step.to(
                skirmish.with(next),
                Event.of(PencilWars.ORDERED, orders.side())
                        .with("soldier", soldier.id())
                        .with("order", verb)
                        .told(
                                audience(),
                                Text.of(
                                                "pencil-wars.ordered." + verb,
                                                orders.side(),
                                                soldier.recruit().name())
                                        .inPassing()));
    }

    private Orders moving(Soldier soldier, Point place) {
        refuseFor(orders.barToMoving(soldier));
        requireWithin(soldier.troop().move(), soldier, place, "pencil-wars.too-far-to-move");
        soldier.movedTo(place).placed().requireClearOf(comradesOf(soldier, skirmish));
        if (!place.equals(soldier.at()) && !terms.ask(PencilWars.MAY_STAND, soldier.movedTo(place))) {
            throw new Refusal("pencil-wars.may-not-stand", soldier.recruit().name());
        }
        Map<String, Point> moves = new HashMap<>(orders.moves());
        moves.put(soldier.id(), place);
        return orders.with(moves, orders.attacks(), false);
    }

    private Orders attacking(Soldier soldier, Point aim) {
        refuseFor(orders.barToAttacking(soldier));
        Sheet.requireOnHalf(aim, orders.side());
        return orders.with(
                orders.moves(),
                Immutables.plus(orders.attacks(), new Attack(soldier, aim, inkOf(soldier, aim))),
                false);
    }

    private List<Shape> inkOf(Soldier soldier, Point aim) {
        Weapons weapons = Weapons.of(soldier.side(), terms);
        if (soldier.troop().weapon() == Troop.Weapon.CROSS) {
            requireWithin(soldier.troop().reach(), soldier, aim, "pencil-wars.out-of-reach");
            return List.of(weapons.ringAt(aim));
        } else if (aim.equals(soldier.at())) {
            throw new Refusal("pencil-wars.no-direction");
        }
        return weapons.lineOf(soldier).through(aim, Sheet.half(orders.side()));
    }

    private Soldier named(String id) {
        List<Soldier> living = skirmish.living(orders.side());
        return living.stream()
                .filter(soldier -> soldier.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> {
                    boolean killed = skirmish.soldiers().stream()
                            .anyMatch(soldier -> soldier.side().equals(orders.side())
                                    && soldier.id().equalsIgnoreCase(id));
                    return new Refusal(
                            killed ? "pencil-wars.is-killed" : "pencil-wars.no-soldier",
                            id,
                            living.stream().map(Soldier::id).collect(joining(", ")));
                });
    }

    private Audience audience() {
        return terms.ask(PencilWars.ORDERS_UNSEEN, orders.side()) ? Audience.only(orders.side()) : Audience.EVERYONE;
    }

    private static void requireWithin(double length, Soldier soldier, Point point, String refusal) {
        if (!point.isWithin(length, soldier.at())) {
            // Rounding must not make a point that is too far look just near enough.
            double shown = Math.rint(Math.max(point.distanceTo(soldier.at()), length + 0.01) * 100) / 100;
            throw new Refusal(refusal, soldier.recruit().name(), length, shown);
        }
    }

    private static void refuseFor(Optional<Text> bar) {
        if (bar.isPresent()) {
            throw new Refusal(bar.get());
        }
    }

    static List<Placed> comradesOf(Soldier soldier, Skirmish skirmish) {
        return skirmish.living(soldier.side()).stream()
                .filter(other -> !other.is(soldier))
                .map(Soldier::placed)
                .toList();
    }
}
