package org.arkush.seabattle;

import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;

/**
 * A shot that has landed on one sea. With more than two players, one call makes a shot on each enemy's sea.
 *
 * @param owner whose sea it is
 * @param struck the ship on the cell, with this hit counted
 * @param before the battle as it was before the call
 * @param answer what it was answered; there is none until {@link SeaBattle#EARNS_ANOTHER} is asked
 */
public record Shot(Seat shooter, Seat owner, Cell cell, Optional<Ship> struck, Battle before, Optional<Answer> answer) {
    @Internal
    public Shot {}

    /** The sea that was fired at, as it was before the shot. */
    public Sea target() {
        return before.sea(owner);
    }

    /** Whether it struck a ship that was still afloat. */
    public boolean damages() {
        return struck.isPresent()
                && target().shipAt(cell).filter(ship -> !ship.sunk()).isPresent();
    }

    /** Whether its cell has been fired at before. */
    public boolean isRepeat() {
        return target().shots().contains(cell);
    }
}
