package org.arkush.paperwar;

import org.arkush.api.Internal;
import org.arkush.api.Seat;

/**
 * A turn that is about to start.
 *
 * @param number which of the shooter's own turns it is, from 1
 */
public record WarTurn(Seat shooter, int number, War war) {
    @Internal
    public WarTurn {}
}
