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

/** Scores a soldier's position for the bot. One point is worth about a millimetre of marching. */
final class PositionEvaluator {
    private static final double ATTACK_VALUE = 100;
    private static final double THREAT_COST = 24;
    private static final double LAST_MARK_COST = 15;
    private static final double HEALING_VALUE = 40;
    private static final double LAST_HEALTH_FACTOR = 3.5;

    /** A wounded soldier heads for a shelter that is at most this many moves away. */
    private static final int STEPS_TO_SHELTER = 2;

    private final SkirmishView view;
    private final Targets targets;
    private final Terms terms;

    PositionEvaluator(SkirmishView view, Targets targets, Terms terms) {
        this.view = view;
        this.targets = targets;
        this.terms = terms;
    }

    double worthOf(Soldier soldier) {
        return attackScore(soldier) + healingScore(soldier) - danger(soldier);
    }

    /** How far the soldier's box is from touching the shelter's disc. */
    static double gapBetween(Soldier soldier, Placed shelter) {
        Target grounds = Target.of(shelter, 0);
        Point centre = grounds.disc().centre();
        return Math.max(0, centre.distanceTo(soldier.box().nearestTo(centre)) - grounds.radius());
    }

    /**
     * Scores the chance to attack. When there is an objective, an ordinary enemy is worth less than a move towards it,
     * and one that threatens the bot's own landmark is worth more.
     */
    private double attackScore(Soldier soldier) {
        if (soldier.armTurns() > 1 || !soldier.troop().armed()) {
            return targets.distanceFrom(soldier) / 4;
        } else if (soldier.armTurns() == 1) {
            // Its arm heals by the next turn, so stand where one move brings the target within reach.
            return -Math.abs(targets.distanceFrom(soldier)
                            - soldier.troop().reach()
                            - soldier.troop().move() / 2)
                    / 2;
        }
        Optional<Target> target = targets.bestFor(soldier);
        if (targets.objectives().isEmpty()) {
            return target.filter(targets::isWanted).isPresent()
                    ? ATTACK_VALUE
                    : (target.isPresent() ? ATTACK_VALUE / 2 : 0) - targets.distanceFrom(soldier);
        }
        int worth = target.map(Target::worth).orElse(0);
        return 10.0 * worth * worth
                - (target.filter(targets.objectives()::contains).isPresent() ? 0 : targets.distanceFrom(soldier));
    }

    /** Scores being near a shelter. The score outweighs being able to attack only when the next hit would kill. */
    private double healingScore(Soldier soldier) {
        if (soldier.health() == soldier.troop().health()) {
            return 0;
        }
        double need = HEALING_VALUE * (soldier.health() == 1 ? LAST_HEALTH_FACTOR : 1);
        double range = STEPS_TO_SHELTER * soldier.troop().move();
        return view.shelters().stream()
                .filter(shelter -> shelter.side().equals(soldier.side()))
                .mapToDouble(shelter -> gapBetween(soldier, shelter))
                .map(gap -> gap == 0 ? need : gap < range ? need * (1 - gap / range) / 2 : 0)
                .max()
                .orElse(0);
    }

    /**
     * The damage that enemies in range could do, relative to the soldier's health. Standing where an attack has just
     * landed adds to it, since the enemy can easily repeat that aim.
     */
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
        return THREAT_COST * Math.min(damage / soldier.health(), 2) + (marked ? LAST_MARK_COST : 0);
    }
}
