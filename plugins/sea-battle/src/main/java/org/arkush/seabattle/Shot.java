package org.arkush.seabattle;

import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;

/**
 * A shot that has landed and is not yet answered.
 *
 * @param struck the ship on the cell, with this hit counted
 * @param before the battle as it was before the shot
 */
public record Shot(Seat shooter, Cell cell, Optional<Ship> struck, Battle before) {
    @Internal
    public Shot {}

    /** The sea that was fired at, as it was before the shot. */
    public Sea target() {
        return before.sea(shooter.opponent());
    }

    /** Whether it struck a ship that was still afloat. */
    public boolean damages() {
        return target().shipAt(cell).filter(ship -> !ship.sunk()).isPresent();
    }
}
