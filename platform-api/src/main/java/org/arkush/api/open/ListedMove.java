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
 * One of the moves that a game lists: a verb, and where on the paper it is made. One cell is picked by a tap, and so
 * are two neighbours in reading order, which make an edge. Any other is picked from a list.
 *
 * @param word what stands between the verb and the cells, or nothing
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

    /** With one word before its cells, as in {@code write X C3}. */
    public ListedMove saying(String other) {
        return new ListedMove(verb, other, cells);
    }

    /** The first of its cells. */
    public Cell cell() {
        return cells.get(0);
    }

    /** Whether it has several cells, and ends in the column that it begins in. */
    public boolean isUpright() {
        return cells.size() > 1 && cells.get(cells.size() - 1).column() == cell().column();
    }

    /** Whether the two have a cell in common. */
    public boolean meets(ListedMove other) {
        return !Collections.disjoint(cells, other.cells);
    }

    /** As it is typed and stored. */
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
