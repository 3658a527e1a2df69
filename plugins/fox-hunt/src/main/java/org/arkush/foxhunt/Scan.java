package org.arkush.foxhunt;

import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.options.Options;

/**
 * A scan and its answer, which everybody hears.
 *
 * @param count the foxes in line with the cell
 */
public record Scan(Seat by, Cell cell, int count, boolean found) {
    @Internal
    public Scan {}

    /** Whether this scan would count a fox in that cell. */
    public boolean covers(Cell other, Options options) {
        int across = Math.abs(other.column() - cell.column());
        int down = Math.abs(other.row() - cell.row());
        return across == 0 || down == 0 || (across == down && options.get(FoxHunt.DIAGONALS));
    }
}
