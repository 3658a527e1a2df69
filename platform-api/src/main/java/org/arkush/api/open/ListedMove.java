package org.arkush.api.open;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Direction;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;

/**
 * A move that an {@link OpenGame} lists: a verb, and the cells where it is made. Players make a move with one cell by
 * tapping it, and a move with two by tapping both, in either order. Two neighbouring cells of a grid in reading order
 * form an edge, which takes one tap between them. Players pick a move with more cells from a list.
 *
 * @param word the word between the verb and the cells, or an empty string
 */
public record ListedMove(
        String verb,
        String word,
        List<Cell> cells,
        @Internal Form form) {
    private static final int OFF_THE_LINE = Integer.MIN_VALUE;

    /** How a move is written and tapped. */
    @Internal
    public enum Form {
        CELLS,
        SIGN,
        STEP,
        LINE,
        WORD_ALONE
    }

    @Internal
    public ListedMove {
        cells = List.copyOf(cells);
    }

    public static ListedMove of(String verb, Cell... cells) {
        return new ListedMove(verb, "", List.of(cells), Form.CELLS);
    }

    public static ListedMove of(String verb, Piece piece) {
        return new ListedMove(verb, "", piece.cells(), Form.CELLS);
    }

    /** Returns a move with this verb for each of the cells. */
    public static List<ListedMove> atEach(String verb, List<Cell> cells) {
        return cells.stream().map(cell -> of(verb, cell)).toList();
    }

    /** Returns a move for each {@link Direction}, whose name is its word, as in {@code blow NE}. */
    public static List<ListedMove> eachWay(String verb) {
        return Stream.of(Direction.values())
                .map(way -> of(verb).typedAs(way.name()))
                .toList();
    }

    /**
     * Returns a move that marks a gap and draws its line, as in {@code cross C3 A1:E5}. Its cells are the gap and the
     * line's ends. Where only one such move is open at a cell, players need only tap or name the cell.
     */
    public static ListedMove filling(String verb, Chart.Gap gap) {
        return new ListedMove(verb, "", List.of(gap.cell(), gap.from(), gap.to()), Form.LINE);
    }

    /** Returns a move that takes a piece from one cell to another. Players tap both, even if they form an edge. */
    public static ListedMove step(String verb, Cell from, Cell to) {
        return new ListedMove(verb, "", List.of(from, to), Form.STEP);
    }

    /** Returns this move with a word before its cells, as in {@code write X C3}. */
    public ListedMove saying(String other) {
        return new ListedMove(verb, other, cells, form);
    }

    /**
     * Returns this move with a {@link #word()} that it writes on the paper, and that players do not type, since they
     * have no choice of it. The prompt's messages get it as {@code {0}}.
     */
    public ListedMove writing(String sign) {
        return new ListedMove(verb, sign, cells, Form.SIGN);
    }

    /**
     * Returns this move, written with these details in place of its cells, as in {@code take 2 3}. They become its
     * {@link #word()}. Players tap its first cell to make it.
     */
    public ListedMove typedAs(String details) {
        return new ListedMove(verb, details, cells, Form.WORD_ALONE);
    }

    /** Returns the first of the move's cells. */
    public Cell cell() {
        return cells.get(0);
    }

    /** Returns the last of the move's cells, such as the one that a {@link #step} leads to. */
    public Cell lastCell() {
        return cells.get(cells.size() - 1);
    }

    /** Returns whether the move has several cells, of which the first and the last are in one column. */
    public boolean isUpright() {
        return cells.size() > 1 && lastCell().column() == cell().column();
    }

    /** Returns whether the two moves have a cell in common. */
    public boolean meets(ListedMove other) {
        return !Collections.disjoint(cells, other.cells);
    }

    /**
     * Returns the most cells that this move's line shares with a line of the same direction among the others'. A line
     * joins a move's last two cells, and must be level, upright or diagonal.
     */
    public int overlap(List<ListedMove> others) {
        Cell from = cells.get(cells.size() - 2);
        int right = Integer.signum(lastCell().column() - from.column());
        int down = Integer.signum(lastCell().row() - from.row());
        int length = from.stepsTo(lastCell());
        int most = 0;
        for (ListedMove other : others) {
            int one = stepsAlong(from, right, down, other.lastCell());
            int two =
                    one == OFF_THE_LINE ? one : stepsAlong(from, right, down, other.cells.get(other.cells.size() - 2));
            if (two != OFF_THE_LINE) {
                most = Math.max(most, Math.min(length, Math.max(one, two)) - Math.max(0, Math.min(one, two)) + 1);
            }
        }
        return most;
    }

    /** Returns the move as players type it and as it is stored. */
    public Move writtenOn(Grid grid) {
        String place = switch (form) {
            case WORD_ALONE -> "";
            case LINE -> shortName(0, grid) + " " + shortName(1, grid) + ":" + shortName(2, grid);
            case CELLS, SIGN, STEP ->
                isEdgeOf(grid)
                        ? grid.name(new Piece(cells))
                        : cells.stream().map(grid::name).collect(joining(" "));
        };
        return new Move(verb, typedWord() + " " + place);
    }

    /** Leaves out the form, since an enum's hash differs from run to run. */
    @Override
    public int hashCode() {
        return 31 * (31 * verb.hashCode() + word.hashCode()) + cells.hashCode();
    }

    String typedWord() {
        return form == Form.SIGN ? "" : word;
    }

    boolean isEdgeOf(Grid grid) {
        return form == Form.CELLS
                && cells.size() == 2
                && grid.isRegular()
                && List.of(cell().shifted(1, 0), cell().shifted(0, 1)).contains(lastCell());
    }

    /** The two ends of the line that the move draws, or nothing if it draws none. */
    List<Cell> ends() {
        boolean draws = form == Form.LINE || (form != Form.WORD_ALONE && cells.size() == 2);
        return draws ? cells.subList(cells.size() - 2, cells.size()) : List.of();
    }

    private static int stepsAlong(Cell from, int right, int down, Cell to) {
        int across = to.column() - from.column();
        int along = to.row() - from.row();
        return across * down != along * right ? OFF_THE_LINE : right != 0 ? across * right : along * down;
    }

    private String shortName(int index, Grid grid) {
        return grid.name(Piece.of(cells.get(index)));
    }
}
