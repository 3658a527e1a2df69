package org.arkush.pencilwars.internal;

import org.arkush.api.Terms;
import org.arkush.api.options.HeadStart;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.Troop;

/**
 * Gives a head start. A wider cross forgives a child's aim, and is a smaller step than more health for every soldier.
 */
final class HeadStarts {
    private HeadStarts() {}

    static void give(HeadStart start, Terms terms) {
        boolean allStrike = terms.seats().stream()
                .allMatch(side -> terms.ask(PencilWars.ARMY, side).stream()
                        .map(Recruit::troop)
                        .anyMatch(troop -> troop.armed() && troop.weapon() == Troop.Weapon.CROSS));
        if (allStrike) {
            start.give(
                    Weapons.CROSS, Math.min(Weapons.WIDEST_CROSS, terms.get(Weapons.CROSS) + start.bySize(3, 7, 10)));
        }
        int health = allStrike ? start.bySize(0, 0, 1) : start.bySize(1, 2, 3);
        if (health > 0) {
            start.give(
                    PencilWars.EXTRA_HEALTH,
                    Math.min(TroopOptions.MAX_HEALTH, terms.get(PencilWars.EXTRA_HEALTH) + health));
        }
    }
}
