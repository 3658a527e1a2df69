package org.arkush.api.secret;

import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;

/** A move of a {@link SecretGame} and its answer, which everybody hears. */
public record Probe<A>(Seat by, ListedMove move, A answer) {
    @Internal
    public Probe {}

    /** Returns the first of the move's cells. */
    public Cell cell() {
        return move.cell();
    }
}
