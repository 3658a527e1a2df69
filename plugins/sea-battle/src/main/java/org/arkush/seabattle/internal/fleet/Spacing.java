package org.arkush.seabattle.internal.fleet;

import org.arkush.api.grid.Touching;

/**
 * How closely a ship may lie to others.
 *
 * @param own whether it was set for this kind of ship, in which case it overrides the game's option
 */
public record Spacing(Touching touching, boolean own) {
    /** The rule between two ships. An own setting overrides the game's; otherwise the less strict holds. */
    public Touching towards(Spacing other) {
        if (own == other.own) {
            return touching.or(other.touching);
        }
        return own ? touching : other.touching;
    }
}
