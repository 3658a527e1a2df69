package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Terms;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Placed;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** What it is worth to the computer that a soldier stands somewhere. A point is about a millimetre of marching. */
final class Ground {
    private static final double ABLE_TO_ATTACK = 100;
    private static final double OF_A_THREAT = 24;
    private static final double UNDER_A_MARK = 15;
    private static final double OF_HEALING = 40;
    private static final double AT_DEATHS_DOOR = 3.5;

    /** A wounded soldier sets out for a shelter that is no more steps away than this. */
    private static final int STEPS_TO_SHELTER = 2;

    private final SkirmishView view;
    private final Targets targets;
    private final Terms terms;

    Ground(SkirmishView view, Targets targets, Terms terms) {
        this.view = view;
        this.targets = targets;
        this.terms = terms;
    }

    double worthOf(Soldier soldier) {
        return forAttacking(soldier) + forHealing(soldier) - danger(soldier);
    }

    /** How far the soldier's box is from touching the shelter's disc. */
    static double gapBetween(Soldier soldier, Placed shelter) {
        Target grounds = Target.of(shelter, 0);
        Point centre = grounds.disc().centre();
        return Math.max(0, centre.distanceTo(soldier.box().nearestTo(centre)) - grounds.radius());
    }

    /** On the way to an objective, an ordinary soldier is worth less than a step, and one at the gates more. */
    private double forAttacking(Soldier soldier) {
        if (soldier.armTurns() > 1 || !soldier.troop().armed()) {
            return targets.gapFrom(soldier) / 4;
        } else if (soldier.armTurns() == 1) {
            // Its arm mends for the next turn, which begins with a step.
            return -Math.abs(targets.gapFrom(soldier)
                            - soldier.troop().reach()
                            - soldier.troop().move() / 2)
                    / 2;
        }
        Optional<Target> target = targets.bestFor(soldier);
        if (targets.objectives().isEmpty()) {
            return target.filter(targets::isWanted).isPresent()
                    ? ABLE_TO_ATTACK
                    : (target.isPresent() ? ABLE_TO_ATTACK / 2 : 0) - targets.gapFrom(soldier);
        }
        int worth = target.map(Target::worth).orElse(0);
        return 10.0 * worth * worth
                - (target.filter(targets.objectives()::contains).isPresent() ? 0 : targets.gapFrom(soldier));
    }

    /** One who can still fight goes only as far as it can attack from, unless the next hit would kill it. */
    private double forHealing(Soldier soldier) {
        if (soldier.health() == soldier.troop().health()) {
            return 0;
        }
        double need = OF_HEALING * (soldier.health() == 1 ? AT_DEATHS_DOOR : 1);
        double range = STEPS_TO_SHELTER * soldier.troop().move();
        return view.shelters().stream()
                .filter(shelter -> shelter.side().equals(soldier.side()))
                .mapToDouble(shelter -> gapBetween(soldier, shelter))
                .map(gap -> gap == 0 ? need : gap < range ? need * (1 - gap / range) / 2 : 0)
                .max()
                .orElse(0);
    }

    /** The frailer it is, the more it minds who can reach it, and the enemy's last marks make a next shot easy. */
    private double danger(Soldier soldier) {
        Target self = Target.of(soldier, 0, terms);
        double damage = view.skirmish().living(soldier.side().opponent()).stream()
                .filter(enemy -> enemy.armTurns() == 0 && enemy.troop().weapon() == Troop.Weapon.CROSS)
                .filter(enemy -> Targets.threatens(enemy, List.of(self)))
                .mapToDouble(enemy -> enemy.troop().damage() * (targets.canHit(enemy, self) ? 1 : 0.75))
                .sum();
        boolean marked = view.skirmish().landed().stream()
                .map(Attack.Landed::landed)
                .anyMatch(attack -> !attack.by().side().equals(soldier.side())
                        && attack.aim()
                                .isWithin(self.disc().diameter(), self.disc().centre()));
        return OF_A_THREAT * Math.min(damage / soldier.health(), 2) + (marked ? UNDER_A_MARK : 0);
    }
}
