package org.arkush.pencilwars.internal;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/**
 * Plans a turn one order at a time. Everything is judged on the own half, against the enemy's mirror image.
 *
 * @param sparing whether its attacks are to go wide
 */
record Tactics(
        Skirmish skirmish, Orders orders, List<Hand.Mark> earlier, Hand hand, boolean sparing, Terms terms, Dice dice) {
    private static final int TRIES_TO_MISS = 20;
    /** So far from the centre of a head, neither a cross nor a line touches it. */
    private static final double CLEAR_OF_A_HEAD = StickFigure.HEAD_RADIUS + 3;

    /** Attackers go first, so that a limit on orders is not used up by those who are still far off. */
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
                .filter(better -> targetFrom(soldier.movedTo(better)).isPresent());
        return place.map(better -> moveTo(soldier, better))
                .or(() -> targetFrom(soldier).flatMap(target -> attack(soldier, target)));
    }

    private Optional<Move> attack(Soldier soldier, Soldier target) {
        Input.Spot spot = OrderPrompts.attackOf(soldier);
        return Stream.generate(() -> spot.nearestTo(hand.aimAt(target.at(), earlier, dice)))
                .limit(sparing ? TRIES_TO_MISS : 1)
                .filter(aim -> !aim.equals(soldier.at()))
                .filter(aim -> !sparing || enemies().allMatch(enemy -> goesWide(soldier, aim, enemy)))
                .findFirst()
                .map(aim -> new Move(Ordering.verbOf(soldier.troop()), spot.details(aim)));
    }

    private static boolean goesWide(Soldier soldier, Point aim, Soldier enemy) {
        Point nearest = soldier.troop().weapon() == Troop.Weapon.CROSS
                ? aim
                : soldier.at().towards(aim, gap(soldier.at(), enemy));
        return gap(nearest, enemy) > CLEAR_OF_A_HEAD;
    }

    /** The worthiest, and then the weakest, enemy whose head the soldier can hit from where it stands. */
    private Optional<Soldier> targetFrom(Soldier soldier) {
        return enemies()
                .filter(enemy -> canHit(soldier, gap(soldier.at(), enemy)))
                .min(comparing((Soldier enemy) -> -terms.ask(PencilWars.WORTH, enemy))
                        .thenComparing(Soldier::health)
                        .thenComparing(enemy -> gap(soldier.at(), enemy)));
    }

    private Optional<Point> betterPlace(Soldier soldier) {
        if (orders.barToMoving(soldier).isPresent()) {
            return Optional.empty();
        }
        return OrderPrompts.freeSpots(soldier, skirmish, terms, dice)
                .max(comparing(place -> worthOf(soldier, place)))
                .filter(place -> worthOf(soldier, place) > worthOf(soldier, soldier.at()) + 1);
    }

    /** A place is good if the soldier can attack from it, few can attack it, and it is off the enemy's last marks. */
    private double worthOf(Soldier soldier, Point place) {
        double nearest = enemies().mapToDouble(enemy -> gap(place, enemy)).min().orElse(0);
        long threats = enemies()
                .filter(enemy -> enemy.armTurns() == 0
                        && enemy.troop().armed()
                        && enemy.troop().weapon() == Troop.Weapon.CROSS
                        && canHit(enemy, gap(place, enemy)))
                .count();
        boolean ranged = skirmish.landed().stream()
                .anyMatch(attack -> !attack.landed().by().side().equals(soldier.side())
                        && attack.landed().aim().isWithin(2 * StickFigure.HEAD_RADIUS, place));
        double attacking = targetFrom(soldier.movedTo(place)).isPresent() ? 100 : -nearest;
        return (soldier.armTurns() > 1 || !soldier.troop().armed() ? nearest / 4 : attacking)
                - 8 * threats
                - (ranged ? 15 : 0);
    }

    /** A line must also have a dash, and not a gap, at that distance. */
    private static boolean canHit(Soldier soldier, double distance) {
        if (distance > soldier.troop().reach() + StickFigure.HEAD_RADIUS / 2) {
            return false;
        }
        return soldier.troop().weapon() == Troop.Weapon.CROSS
                || (distance > StickFigure.HEAD_RADIUS
                        && (distance - StickFigure.HEAD_RADIUS) % (2 * Ordering.DASH) <= Ordering.DASH);
    }

    private Stream<Soldier> enemies() {
        return skirmish.living(orders.side().opponent()).stream();
    }

    private static double gap(Point own, Soldier enemy) {
        return own.distanceTo(Sheet.mirror(enemy.at()));
    }

    private static Move moveTo(Soldier soldier, Point place) {
        return new Move(Ordering.MOVE, OrderPrompts.moveOf(soldier).details(place));
    }
}
