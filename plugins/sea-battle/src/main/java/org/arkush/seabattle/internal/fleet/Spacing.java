package org.arkush.seabattle.internal.fleet;

import org.arkush.api.grid.Touching;

/**
 * How closely a ship may lie to others.
 *
 * @param own whether it was set for this very ship, which beats what the game says
 */
public record Spacing(Touching touching, boolean own) {
    /** What holds between the two ships. Where neither beats the other, it is the less strict. */
    public Touching towards(Spacing other) {
        if (own == other.own) {
            return touching.or(other.touching);
        }
        return own ? touching : other.touching;
    }
}
