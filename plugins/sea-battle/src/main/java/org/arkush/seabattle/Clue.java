package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;

/**
 * "These cells hold between so many and so many ship cells", sunk ones included. All knowledge has this one form, so
 * hints and bots can use a rule that they have never met.
 *
 * @param vitalOnly whether it counts only the cells that are {@link SeaBattle#VITAL}
 */
public record Clue(List<Cell> cells, int least, int most, boolean vitalOnly) {
    @Internal
    public Clue {
        cells = cells.isEmpty() ? List.of() : new Piece(cells).cells();
    }

    public Clue(List<Cell> cells, int least, int most) {
        this(cells, least, most, false);
    }

    /** Whether this cell is one of a ship's vital ones. */
    public static Clue vital(Cell cell, boolean is) {
        return new Clue(List.of(cell), is ? 1 : 0, is ? 1 : 0, true);
    }

    public static Clue water(Cell cell) {
        return exactly(0, List.of(cell));
    }

    public static Clue ship(Cell cell) {
        return exactly(1, List.of(cell));
    }

    public static Clue exactly(int shipCells, List<Cell> cells) {
        return new Clue(cells, shipCells, shipCells);
    }

    public static Clue atLeast(int shipCells, List<Cell> cells) {
        return new Clue(cells, shipCells, cells.size());
    }
}
