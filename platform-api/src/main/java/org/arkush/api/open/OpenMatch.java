package org.arkush.api.open;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;

/**
 * A match of an {@link OpenGame}, as house rules, bots and viewers see it. The game itself knows only sides, which are
 * numbered like seats. Each seat plays the side with its own number, unless a house rule changes that.
 */
public sealed interface OpenMatch permits OpenMatchState {
    /** A move that has been made, and in which {@linkplain OpenMatch#round round}. */
    record Made(Seat side, ListedMove move, int round) {
        @Internal
        public Made {}
    }

    Paper paper();

    /** Returns the game's own position, as the type that the game publishes for it. */
    <P> P position(Class<P> published);

    /** Returns every move so far, in order. */
    List<Made> made();

    /** Returns whose turn it is, in which round, and who is out. */
    default Turns turns() {
        return OpenMatchState.of(this).turns();
    }

    /** Returns the seat whose turn it is. */
    Seat mover();

    /** Returns the number of this turn, counting all seats' turns from 1. */
    int turn();

    /** Returns the number of this round, from 1. In a round each seat has a turn, or misses one. */
    int round();

    /**
     * Returns the round of the last move, or 0 if none was made. That round is complete once {@link #round} is higher.
     */
    int roundOfTheLastMove();

    int movesMadeInTurn();

    /** Returns how many moves this turn has left. */
    int movesLeft();

    Seat sideOf(Seat seat);

    Seat seatOf(Seat side);

    /** Returns whether the seat has resigned or dropped out. */
    boolean isOut(Seat seat);

    /** Returns a mark in the ink of the player of this side, labelled with that player's name. */
    default GridMark mark(Piece place, Figure figure, Seat side) {
        return mark(place, figure, side, "verbatim");
    }

    /** Returns such a mark, labelled with the message {@code label}, which gets the player as {@code {0}}. */
    default GridMark mark(Piece place, Figure figure, Seat side, String label) {
        return new GridMark(place, figure, Ink.of(seatOf(side)), Text.of(label, seatOf(side)));
    }

    /** Returns such a mark for each of the cells. */
    default List<GridMark> marks(List<Cell> cells, Figure figure, Seat side, String label) {
        return cells.stream()
                .map(cell -> mark(Piece.of(cell), figure, side, label))
                .toList();
    }

    /** Returns a line for each move, for a game in which one pen goes from the start to each move's cell in turn. */
    default List<GridMark> linesFrom(Cell start) {
        return linesOf(made(), start);
    }

    /** Returns a line for each of this side's moves, for a game in which each side has a pen of its own. */
    default List<GridMark> linesFrom(Cell start, Seat side) {
        return linesOf(Immutables.only(made(), each -> each.side().equals(side)), start);
    }

    private List<GridMark> linesOf(List<Made> moves, Cell start) {
        List<GridMark> lines = new ArrayList<>();
        Cell from = start;
        for (Made each : moves) {
            lines.add(mark(Piece.of(from, each.move().cell()), new Figure.Link(), each.side(), "open.line-of"));
            from = each.move().cell();
        }
        return lines;
    }
}
