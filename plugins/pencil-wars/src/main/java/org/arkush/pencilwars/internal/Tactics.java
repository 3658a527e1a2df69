package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Hand;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** Plans the bot's turn one order at a time. Distances are measured on its own half, to the enemy's mirror image. */
final class Tactics {
    private static final int TRIES_TO_MISS = 20;

    /** How far a deliberate miss stays from its target, beyond the size of the cross. */
    private static final double MARGIN = 0.5;

    private final Skirmish skirmish;
    private final Orders orders;
    private final List<Hand.Mark> earlier;
    private final Hand hand;
    private final boolean sparing;
    private final Terms terms;
    private final Dice dice;
    private final Targets targets;
    private final PositionEvaluator evaluator;

    /** With {@code sparing}, its attacks miss on purpose. */
    Tactics(SkirmishView view, Orders orders, Hand hand, boolean sparing, Terms terms, Dice dice) {
        this.skirmish = view.skirmish();
        this.orders = orders;
        this.earlier = view.earlier();
        this.hand = hand;
        this.sparing = sparing;
        this.terms = terms;
        this.dice = dice;
        this.targets = new Targets(view, orders, hand, terms);
        this.evaluator = new PositionEvaluator(view, targets, terms);
    }

    /** The next order. Soldiers that can attack go first, so that distant ones do not use up a limit on orders. */
    Move next() {
        List<Soldier> own = skirmish.living(orders.side());
        Stream<Move> attacks = own.stream()
                .filter(soldier -> orders.barToAttacking(soldier).isEmpty())
                .flatMap(soldier -> engage(soldier).stream());
        Stream<Move> marches =
                own.stream().flatMap(soldier -> betterPlace(soldier).map(place -> moveTo(soldier, place)).stream());
        return Stream.concat(attacks, marches).findFirst().orElse(Move.of(Ordering.FOLD));
    }

    private Optional<Move> engage(Soldier soldier) {
        Optional<Point> place = betterPlace(soldier)
                .filter(better -> !targets.objectives().isEmpty()
                        || targets.bestFor(soldier).isPresent()
                        || targets.bestFor(soldier.movedTo(better)).isPresent());
        return place.map(better -> moveTo(soldier, better))
                .or(() -> targets.bestFor(soldier).flatMap(target -> attack(soldier, target)));
    }

    private Optional<Move> attack(Soldier soldier, Target target) {
        Input.Spot spot = OrderPrompts.attackOf(soldier, terms);
        return Stream.generate(() -> spot.nearestTo(hand.aimAt(target.disc().centre(), earlier, dice)))
                .limit(sparing ? TRIES_TO_MISS : 1)
                .filter(aim -> !aim.equals(soldier.at()))
                .filter(aim -> !sparing || toBeSpared().allMatch(spared -> goesWide(soldier, aim, spared)))
                .findFirst()
                .map(aim -> new Move(Ordering.verbOf(soldier.troop()), spot.details(aim)));
    }

    private Stream<Target> toBeSpared() {
        return Stream.concat(
                skirmish.living(orders.side().opponent()).stream().flatMap(enemy -> Target.vitalsOf(enemy, terms)),
                targets.objectives().stream());
    }

    private boolean goesWide(Soldier soldier, Point aim, Target target) {
        Point nearest = soldier.troop().weapon() == Troop.Weapon.CROSS
                ? aim
                : soldier.at().towards(aim, target.distanceFrom(soldier.at()));
        return target.distanceFrom(nearest)
                > target.radius() + Weapons.of(soldier.side(), terms).cross() / 2 + MARGIN;
    }

    private Optional<Point> betterPlace(Soldier soldier) {
        if (orders.barToMoving(soldier).isPresent()) {
            return Optional.empty();
        }
        return OrderPrompts.freeSpots(soldier, skirmish, terms, dice)
                .map(place -> Map.entry(place, evaluator.worthOf(soldier.movedTo(place))))
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() > evaluator.worthOf(soldier) + 1)
                .map(Map.Entry::getKey);
    }

    private static Move moveTo(Soldier soldier, Point place) {
        return new Move(Ordering.MOVE, OrderPrompts.moveOf(soldier).details(place));
    }
}
