package org.arkush.pencilwars.internal;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Hand;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** Plans a turn one order at a time. Everything is judged on the own half, against the enemy's mirror image. */
final class Tactics {
    private static final int TRIES_TO_MISS = 20;

    /** How far an attack that is to go wide stays off, beyond a cross's own size. */
    private static final double MARGIN = 0.5;

    private final Skirmish skirmish;
    private final Orders orders;
    private final List<Hand.Mark> earlier;
    private final Hand hand;
    private final boolean sparing;
    private final Terms terms;
    private final Dice dice;
    private final List<Soldier> enemies;
    private final List<Target> objectives;
    private final List<Target> targets;

    /** If it is sparing, its attacks are to go wide. */
    Tactics(SkirmishView view, Orders orders, Hand hand, boolean sparing, Terms terms, Dice dice) {
        this.skirmish = view.skirmish();
        this.orders = orders;
        this.earlier = view.earlier();
        this.hand = hand;
        this.sparing = sparing;
        this.terms = terms;
        this.dice = dice;
        this.enemies = skirmish.living(orders.side().opponent());
        this.objectives = prizesOf(orders.side().opponent());
        List<Target> guarded = prizesOf(orders.side());
        this.targets = Immutables.joined(
                enemies.stream()
                        .map(enemy -> Target.of(
                                enemy, terms.ask(PencilWars.WORTH, enemy) + (threatens(enemy, guarded) ? 1 : 0), terms))
                        .toList(),
                objectives);
    }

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

    /** The side's landmarks that are worth hitting. */
    private List<Target> prizesOf(Seat side) {
        List<Token> kinds = terms.ask(PencilWars.LANDMARKS, side);
        return skirmish.muster().of(side).stream()
                .filter(placed -> kinds.contains(placed.token()))
                .map(placed -> Target.of(placed, terms.ask(PencilWars.LANDMARK_WORTH, placed)))
                .filter(target -> target.worth() > 0)
                .toList();
    }

    /** Whether one step would bring any of them within its reach. */
    private static boolean threatens(Soldier enemy, List<Target> guarded) {
        double range = enemy.troop().reach() + (enemy.lame() ? 0 : enemy.troop().move());
        return enemy.troop().armed()
                && guarded.stream().anyMatch(prize -> prize.gapFrom(enemy.at()) <= range + prize.radius());
    }

    private Optional<Move> engage(Soldier soldier) {
        Optional<Point> place = betterPlace(soldier)
                .filter(better -> !objectives.isEmpty()
                        || targetFrom(soldier.movedTo(better)).isPresent());
        return place.map(better -> moveTo(soldier, better))
                .or(() -> targetFrom(soldier).flatMap(target -> attack(soldier, target)));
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
        return Stream.concat(enemies.stream().flatMap(enemy -> Target.vitalsOf(enemy, terms)), objectives.stream());
    }

    private boolean goesWide(Soldier soldier, Point aim, Target target) {
        Point nearest = soldier.troop().weapon() == Troop.Weapon.CROSS
                ? aim
                : soldier.at().towards(aim, target.gapFrom(soldier.at()));
        return target.gapFrom(nearest)
                > target.radius() + Weapons.of(soldier.side(), terms).cross() / 2 + MARGIN;
    }

    /** The worthiest, and then the weakest, of the targets that the soldier can hit from where it stands. */
    private Optional<Target> targetFrom(Soldier soldier) {
        return targets.stream()
                .filter(target -> canHit(soldier, target))
                .min(comparing((Target target) -> -target.worth())
                        .thenComparing(Target::toughness)
                        .thenComparing(target -> target.gapFrom(soldier.at())));
    }

    private Optional<Point> betterPlace(Soldier soldier) {
        if (orders.barToMoving(soldier).isPresent()) {
            return Optional.empty();
        }
        return OrderPrompts.freeSpots(soldier, skirmish, terms, dice)
                .max(comparing(place -> worthOfPlace(soldier.movedTo(place))))
                .filter(place -> worthOfPlace(soldier.movedTo(place)) > worthOfPlace(soldier) + 1);
    }

    /** A place is good if the soldier can attack from it, few can attack it, and it is off the enemy's last marks. */
    private double worthOfPlace(Soldier soldier) {

        Target self = Target.of(soldier, 0, terms);
        int threats = enemies.stream()
                .filter(enemy -> enemy.armTurns() == 0
                        && enemy.troop().armed()
                        && enemy.troop().weapon() == Troop.Weapon.CROSS
                        && canHit(enemy, self))
                .mapToInt(enemy -> enemy.troop().damage())
                .sum();
        boolean ranged = skirmish.landed().stream()
                .anyMatch(attack -> !attack.landed().by().side().equals(soldier.side())
                        && attack.landed()
                                .aim()
                                .isWithin(self.disc().diameter(), self.disc().centre()));
        boolean fleeing = soldier.armTurns() > 1 || !soldier.troop().armed();
        return (fleeing ? gapToNearest(targets, soldier) / 4 : worthForAttacking(soldier))
                - 8 * threats
                - (ranged ? 15 : 0);
    }

    /** On the way to an objective, an ordinary soldier is worth less than a step, and one at the gates more. */
    private double worthForAttacking(Soldier soldier) {
        Optional<Target> target = targetFrom(soldier);
        if (objectives.isEmpty()) {
            return target.isPresent() ? 100 : -gapToNearest(targets, soldier);
        }
        int worth = target.map(Target::worth).orElse(0);
        return 10.0 * worth * worth
                - (target.filter(objectives::contains).isPresent() ? 0 : gapToNearest(objectives, soldier));
    }

    private boolean canHit(Soldier soldier, Target target) {
        double distance = target.gapFrom(soldier.at());
        return distance <= soldier.troop().reach() + target.radius() / 2
                && (soldier.troop().weapon() == Troop.Weapon.CROSS
                        || Weapons.of(soldier.side(), terms).hasInkAt(distance, soldier));
    }

    private static double gapToNearest(List<Target> among, Soldier soldier) {
        return among.stream()
                .mapToDouble(target -> target.gapFrom(soldier.at()))
                .min()
                .orElse(0);
    }

    private static Move moveTo(Soldier soldier, Point place) {
        return new Move(Ordering.MOVE, OrderPrompts.moveOf(soldier).details(place));
    }
}
