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
    /** An enemy is left alone once the attacks drawn so far should take all but this much of its health. */
    private static final double AS_GOOD_AS_DEAD = 0.25;

    private final Terms terms;
    private final List<Target> objectives;
    private final List<Target> all;
    private final List<Target> doomed;

    Targets(SkirmishView view, Orders orders, Hand hand, Terms terms) {
        this.terms = terms;
        Seat enemy = orders.side().opponent();
        List<Soldier> enemies = view.skirmish().living(enemy);
        List<Target> guarded = prizesOf(orders.side(), view.skirmish());
        this.objectives = prizesOf(enemy, view.skirmish());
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
                all, target -> damageExpectedOn(target, orders, hand) > target.health() - AS_GOOD_AS_DEAD);
    }

    /** The enemy's landmarks that are worth a march. */
    List<Target> objectives() {
        return objectives;
    }

    /** The worthiest, and then the weakest, of those that the soldier can hit from where it stands. */
    Optional<Target> bestFor(Soldier soldier) {
        return all.stream()
                .filter(target -> canHit(soldier, target))
                .min(comparing((Target target) -> doomed.contains(target))
                        .thenComparing(target -> -target.worth())
                        .thenComparing(Target::toughness)
                        .thenComparing(target -> target.gapFrom(soldier.at())));
    }

    /** Whether it is worth anything, and not dealt with by this turn's attacks already. */
    boolean isWanted(Target target) {
        return target.worth() > 0 && !doomed.contains(target);
    }

    boolean canHit(Soldier soldier, Target target) {
        double distance = target.gapFrom(soldier.at());
        return distance <= soldier.troop().reach() + target.radius() / 2
                && (soldier.troop().weapon() == Troop.Weapon.CROSS
                        || Weapons.of(soldier.side(), terms).hasInkAt(distance, soldier));
    }

    /** How far the soldier is from the nearest objective, or if there are none, from the nearest enemy. */
    double gapFrom(Soldier soldier) {
        return (objectives.isEmpty() ? all : objectives)
                .stream()
                        .filter(target -> target.worth() > 0)
                        .mapToDouble(target -> target.gapFrom(soldier.at()))
                        .min()
                        .orElse(0);
    }

    /** Whether one step would bring any of them within its reach. */
    static boolean threatens(Soldier enemy, List<Target> guarded) {
        double range = enemy.troop().reach() + (enemy.lame() ? 0 : enemy.troop().move());
        return enemy.troop().armed()
                && guarded.stream().anyMatch(prize -> prize.gapFrom(enemy.at()) <= range + prize.radius());
    }

    /** Like a person, it knows what each attack was meant for, and not where it will land. */
    private double damageExpectedOn(Target target, Orders orders, Hand hand) {
        return orders.attacks().stream()
                .filter(attack -> target.equals(Collections.min(all, comparing(any -> any.gapFrom(attack.aim())))))
                .mapToDouble(attack -> attack.by().troop().damage() * hand.chanceWithin(target.radius()))
                .sum();
    }

    private List<Target> prizesOf(Seat side, Skirmish skirmish) {
        List<Token> kinds = terms.ask(PencilWars.LANDMARKS, side);
        return skirmish.muster().of(side).stream()
                .filter(placed -> kinds.contains(placed.token()))
                .map(placed -> Target.of(placed, terms.ask(PencilWars.LANDMARK_WORTH, placed)))
                .filter(target -> target.worth() > 0)
                .toList();
    }

    private static boolean isInUse(Placed shelter, List<Soldier> enemies) {
        return enemies.stream().anyMatch(enemy -> Ground.gapBetween(enemy, shelter) == 0);
    }
}
