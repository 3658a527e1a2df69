package org.arkush.pencilwars.internal;

import static java.util.Comparator.comparing;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Placed;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** What the computer may attack in a turn, and in which order. */
final class Targets {
    /** An enemy counts as doomed once the attacks so far are expected to leave it less than this much health. */
    private static final double DOOMED_HEALTH = 0.25;

    private final Terms terms;
    private final List<Target> objectives;
    private final List<Target> all;
    private final List<Target> doomed;

    Targets(SkirmishView view, Orders orders, Hand hand, Terms terms) {
        this.terms = terms;
        Seat enemy = orders.side().opponent();
        List<Soldier> enemies = view.skirmish().living(enemy);
        List<Target> guarded = valuableLandmarksOf(orders.side(), view.skirmish());
        this.objectives = valuableLandmarksOf(enemy, view.skirmish());
        Stream<Target> soldiers = enemies.stream()
                .map(soldier -> Target.of(
                        soldier, terms.ask(PencilWars.WORTH, soldier) + (threatens(soldier, guarded) ? 1 : 0), terms));
        Stream<Target> shelters = view.shelters().stream()
                .filter(shelter -> shelter.side().equals(enemy))
                .map(shelter -> Target.of(shelter, isInUse(shelter, enemies) ? 1 : 0));
        this.all = Stream.of(soldiers, objectives.stream(), shelters)
                .flatMap(some -> some)
                .toList();
        this.doomed = Immutables.only(
                all, target -> damageExpectedOn(target, orders, hand) > target.health() - DOOMED_HEALTH);
    }

    /** The enemy's landmarks that are worth marching to. */
    List<Target> objectives() {
        return objectives;
    }

    /**
     * The best target that the soldier can hit from where it stands: not yet doomed, then most valuable, then weakest,
     * then nearest.
     */
    Optional<Target> bestFor(Soldier soldier) {
        return all.stream()
                .filter(target -> canHit(soldier, target))
                .min(comparing((Target target) -> doomed.contains(target))
                        .thenComparing(target -> -target.worth())
                        .thenComparing(Target::toughness)
                        .thenComparing(target -> target.distanceFrom(soldier.at())));
    }

    /** Whether the target has some value and is not already doomed by this turn's attacks. */
    boolean isWanted(Target target) {
        return target.worth() > 0 && !doomed.contains(target);
    }

    boolean canHit(Soldier soldier, Target target) {
        double distance = target.distanceFrom(soldier.at());
        return distance <= soldier.troop().reach() + target.radius() / 2
                && (soldier.troop().weapon() == Troop.Weapon.CROSS
                        || Weapons.of(soldier.side(), terms).hasInkAt(distance, soldier));
    }

    /** How far the soldier is from the nearest objective, or if there are none, from the nearest enemy. */
    double distanceFrom(Soldier soldier) {
        return (objectives.isEmpty() ? all : objectives)
                .stream()
                        .filter(target -> target.worth() > 0)
                        .mapToDouble(target -> target.distanceFrom(soldier.at()))
                        .min()
                        .orElse(0);
    }

    /** Whether one move would bring any of these targets within the enemy's reach. */
    static boolean threatens(Soldier enemy, List<Target> guarded) {
        double range = enemy.troop().reach() + (enemy.lame() ? 0 : enemy.troop().move());
        return enemy.troop().armed()
                && guarded.stream()
                        .anyMatch(landmark -> landmark.distanceFrom(enemy.at()) <= range + landmark.radius());
    }

    /**
     * The damage expected from this turn's attacks. Like a person, the bot knows where it aimed but not where they will
     * land.
     */
    private double damageExpectedOn(Target target, Orders orders, Hand hand) {
        return orders.attacks().stream()
                .filter(attack -> target.equals(Collections.min(all, comparing(any -> any.distanceFrom(attack.aim())))))
                .mapToDouble(attack -> attack.by().troop().damage() * hand.chanceWithin(target.radius()))
                .sum();
    }

    private List<Target> valuableLandmarksOf(Seat side, Skirmish skirmish) {
        List<Token> kinds = terms.ask(PencilWars.LANDMARKS, side);
        return skirmish.muster().of(side).stream()
                .filter(placed -> kinds.contains(placed.token()))
                .map(placed -> Target.of(placed, terms.ask(PencilWars.LANDMARK_WORTH, placed)))
                .filter(target -> target.worth() > 0)
                .toList();
    }

    private static boolean isInUse(Placed shelter, List<Soldier> enemies) {
        return enemies.stream().anyMatch(enemy -> PositionEvaluator.gapBetween(enemy, shelter) == 0);
    }
}
