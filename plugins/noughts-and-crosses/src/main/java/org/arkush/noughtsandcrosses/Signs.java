package org.arkush.noughtsandcrosses;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.Paper;

/**
 * Cells in which anybody may write either of two signs.
 *
 * @param cells 1 for the first sign, and 2 for the second
 */
record Signs(String first, Chart cells, List<ListedMove> free) {
    static final String WRITE = "write";
    static final List<Cell> DIRECTIONS = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));

    static Signs blank(Paper paper, String first, String second) {
        return new Signs(
                first,
                Chart.blank(paper.grid()),
                paper.everywhere(WRITE).stream()
                        .flatMap(move -> Stream.of(move.saying(first), move.saying(second)))
                        .toList());
    }

    /** The event of a move. The message gets the seat, the sign and its cell. */
    static Event written(Seat seat, Move move, String message) {
        return Event.of(WRITE, seat)
                .with("at", move.details())
                .told(
                        Audience.EVERYONE,
                        Text.of(message, seat, move.words().get(0), move.words().get(1)));
    }

    Signs with(ListedMove move) {
        return new Signs(
                first,
                cells.with(move.cell(), signOf(move)),
                Immutables.only(free, other -> !other.cell().equals(move.cell())));
    }

    int signOf(ListedMove move) {
        return move.word().equals(first) ? 1 : 2;
    }

    /** The sign that is this many steps from a cell in a direction. */
    int at(Cell from, Cell way, int steps) {
        return cells.at(from.column() + steps * way.column(), from.row() + steps * way.row());
    }

    /** The line between two cells, each given as an offset from one cell along a direction. */
    static Piece between(Cell from, Cell way, int back, int forth) {
        return Piece.of(
                from.shifted(back * way.column(), back * way.row()),
                from.shifted(forth * way.column(), forth * way.row()));
    }
}
