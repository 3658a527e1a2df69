package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;

/**
 * A statement that these cells hold from {@code least} to {@code most} ship cells, including sunk ones. All knowledge
 * has this form, so hints and bots work under house rules that they know nothing about.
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
