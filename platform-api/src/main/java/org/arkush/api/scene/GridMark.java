package org.arkush.api.scene;

import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;

/**
 * Something drawn on cells. Marks that mean different things must differ in their figures, not in their ink alone.
 *
 * @param label a word or two, for the legend and for screen readers
 */
public record GridMark(Piece place, Figure figure, Ink ink, Text label) {
    public static GridMark on(Cell cell, Figure figure, Ink ink, Text label) {
        return new GridMark(Piece.of(cell), figure, ink, label);
    }
}
