package org.arkush.api.open;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;

/**
 * A move that an {@link OpenGame} lists: a verb, and the cells where it is made. Players tap to make a move with one
 * cell, or a move with two neighbouring cells in reading order, which form an edge. They pick any other move from a
 * list.
 *
 * @param word the word between the verb and the cells, or an empty string
 */
public record ListedMove(String verb, String word, List<Cell> cells) {
    @Internal
    public ListedMove {
        cells = List.copyOf(cells);
    }

    public static ListedMove of(String verb, Cell... cells) {
        return new ListedMove(verb, "", List.of(cells));
    }

    public static ListedMove of(String verb, Piece piece) {
        return new ListedMove(verb, "", piece.cells());
    }

    /** Returns this move with a word before its cells, as in {@code write X C3}. */
    public ListedMove saying(String other) {
        return new ListedMove(verb, other, cells);
    }

    /** Returns the first of the move's cells. */
    public Cell cell() {
        return cells.get(0);
    }

    /** Returns whether the move has several cells, of which the first and the last are in one column. */
    public boolean isUpright() {
        return cells.size() > 1 && cells.get(cells.size() - 1).column() == cell().column();
    }

    /** Returns whether the two moves have a cell in common. */
    public boolean meets(ListedMove other) {
        return !Collections.disjoint(cells, other.cells);
    }

    /** Returns the move as players type it and as it is stored. */
    public Move writtenOn(Grid grid) {
        String place = isEdge()
                ? grid.name(new Piece(cells))
                : cells.stream().map(grid::name).collect(joining(" "));
        return new Move(verb, word + " " + place);
    }

    boolean isEdge() {
        return cells.size() == 2
                && List.of(cell().shifted(1, 0), cell().shifted(0, 1)).contains(cells.get(1));
    }
}
