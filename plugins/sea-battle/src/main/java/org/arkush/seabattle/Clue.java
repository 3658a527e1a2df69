package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;

/**
 * "These cells hold between so many and so many ship cells", sunk ones included. All knowledge has this one form, so
 * hints and bots can use a rule that they have never met.
 */
public record Clue(List<Cell> cells, int least, int most) {
    public Clue {
        cells = cells.isEmpty() ? List.of() : new Piece(cells).cells();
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
