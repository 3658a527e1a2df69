package org.arkush.pencilwars;

import org.arkush.api.Text;

/**
 * A kind of soldier. Lengths are in millimetres.
 *
 * @param reach how far from the centre of its head a cross may be put, or a line may go
 * @param damage the health that one of its head hits takes
 */
public record Troop(Text name, int health, double move, Weapon weapon, double reach, int damage) {
    /** How a troop attacks. */
    public enum Weapon {
        CROSS,
        LINE
    }
}
