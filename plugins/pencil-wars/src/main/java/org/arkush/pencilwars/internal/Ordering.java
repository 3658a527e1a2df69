package org.arkush.pencilwars.internal;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Step;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.sheet.Dashes;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** The orders that a seat gives in its turn. */
record Ordering(SkirmishState skirmish, Orders orders, Terms terms) {
    static final String MOVE = "move";
    static final String STRIKE = "strike";
    static final String SHOOT = "shoot";
    static final String FOLD = "fold";

    static final double CROSS = 5;
    static final double DASH = 20;

    static String verbOf(Troop troop) {
        return troop.weapon() == Troop.Weapon.CROSS ? STRIKE : SHOOT;
    }

    static Dashes lineOf(Soldier archer) {
        return new Dashes(
                archer.at(), StickFigure.HEAD_RADIUS, DASH, DASH, archer.troop().reach());
    }

    static boolean hasRoom(Soldier soldier, Point place, Skirmish skirmish) {
        return placed(soldier.movedTo(place)).isClearOf(comradesOf(soldier, skirmish));
    }

    Step<SkirmishState> give(Move move) {
        List<String> words = move.words();
        if (words.isEmpty()) {
            throw new Refusal("pencil-wars.how-to-order", move.verb());
        }
        Soldier soldier = named(words.get(0));
        Point point = Sheet.readOwnPoint(words.subList(1, words.size()), orders.side());
        Orders next = move.verb().equals(MOVE) ? moving(soldier, point) : attacking(move.verb(), soldier, point);
        Event event = Event.of("ordered", orders.side())
                .with("soldier", soldier.id())
                .with("order", move.verb())
                .told(
                        audience(),
                        Text.of(
                                "pencil-wars.ordered." + move.verb(),
                                orders.side(),
                                soldier.recruit().name()));
        return Step.to(skirmish.with(next), new Move(move.verb(), soldier.id() + " " + point), event);
    }

    Step<SkirmishState> erase() {
        Event event = Event.of("erased", orders.side()).told(audience(), Text.of("pencil-wars.erased", orders.side()));
        return Step.to(skirmish.with(changed(Map.of(), List.of(), false)), event);
    }

    Orders changed(Map<String, Point> moves, List<Attack> attacks, boolean folded) {
        return new Orders(orders.side(), orders.mostMoves(), orders.mostAttacks(), moves, attacks, folded);
    }

    private Orders moving(Soldier soldier, Point place) {
        refuseFor(orders.barToMoving(soldier));
        requireWithin(soldier.troop().move(), soldier, place, "pencil-wars.too-far-to-move");
        placed(soldier.movedTo(place)).requireClearOf(comradesOf(soldier, skirmish));
        Map<String, Point> moves = new HashMap<>(orders.moves());
        moves.put(soldier.id(), place);
        return changed(moves, orders.attacks(), false);
    }

    private Orders attacking(String verb, Soldier soldier, Point aim) {
        if (!verb.equals(verbOf(soldier.troop()))) {
            throw new Refusal("pencil-wars.wrong-weapon", soldier.recruit().name(), verbOf(soldier.troop()));
        }
        refuseFor(orders.barToAttacking(soldier));
        return changed(
                orders.moves(),
                Stream.concat(orders.attacks().stream(), Stream.of(new Attack(soldier, aim, inkOf(soldier, aim))))
                        .toList(),
                false);
    }

    private List<Shape> inkOf(Soldier soldier, Point aim) {
        if (soldier.troop().weapon() == Troop.Weapon.CROSS) {
            requireWithin(soldier.troop().reach(), soldier, aim, "pencil-wars.out-of-reach");
            return List.of(new Shape.Disc(aim, CROSS, false));
        } else if (aim.equals(soldier.at())) {
            throw new Refusal("pencil-wars.no-direction");
        }
        return lineOf(soldier).through(aim, Sheet.half(orders.side()));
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

    private static List<Placed> comradesOf(Soldier soldier, Skirmish skirmish) {
        return skirmish.living(soldier.side()).stream()
                .filter(other -> !other.is(soldier))
                .map(Ordering::placed)
                .toList();
    }

    private static Placed placed(Soldier soldier) {
        return new Placed(soldier.side(), soldier.recruit().token(), soldier.at());
    }
}
