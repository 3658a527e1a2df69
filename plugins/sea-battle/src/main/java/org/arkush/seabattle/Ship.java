package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;

/**
 * A ship and its damage.
 *
 * @param hits one entry for each hit, so a cell that was hit twice stands twice
 */
public record Ship(Piece place, List<Cell> hits, boolean sunk) {
    public Ship {
        hits = List.copyOf(hits);
    }

    public static Ship whole(Piece place) {
        return new Ship(place, List.of(), false);
    }

    public int size() {
        return place.size();
    }

    public List<Cell> wholeCells() {
        return place.cells().stream().filter(cell -> !hits.contains(cell)).toList();
    }
}
