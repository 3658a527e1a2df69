package org.arkush.pencilwars;

import org.arkush.api.Internal;
import org.arkush.api.Text;

/**
 * A kind of soldier. Lengths are in millimetres.
 *
 * @param reach how far from the centre of its head a cross may be put, or a line may go
 * @param damage the health that one of its head hits takes
 * @param armed whether it has its weapon at all
 */
public record Troop(Text name, int health, double move, Weapon weapon, double reach, int damage, boolean armed) {
    @Internal
    public Troop {}

    public Troop(Text name, int health, double move, Weapon weapon, double reach, int damage) {
        this(name, health, move, weapon, reach, damage, true);
    }

    /**
     * One that never attacks, though a house rule may give it something to {@linkplain PencilWars#spendAttack do
     * instead}.
     */
    public static Troop unarmed(Text name, int health, double move) {
        return new Troop(name, health, move, Weapon.CROSS, 0, 0, false);
    }

    /** How a troop attacks. */
    public enum Weapon {
        CROSS,
        LINE
    }
}
