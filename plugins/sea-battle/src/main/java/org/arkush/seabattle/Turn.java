package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Seat;

/** A turn that is about to start. */
public record Turn(Seat shooter, Battle battle) {
    @Internal
    public Turn {}

    public List<Ship> ownShipsAfloat() {
        return battle.sea(shooter).afloat();
    }
}
