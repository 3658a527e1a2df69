package org.arkush.api.open;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;

/**
 * A match of a game with no secrets, as house rules, bots and viewers all see it. The game itself knows only sides,
 * which are numbered as the seats are. Each seat plays the side of its own number, unless a house rule has it
 * otherwise.
 */
public sealed interface OpenMatch permits OpenMatchState {
    /** A move that has been made, and in which {@linkplain OpenMatch#round round}. */
    record Made(Seat side, ListedMove move, int round) {
        @Internal
        public Made {}
    }

    Paper paper();

    /** The game's own position, through the type that the game publishes for it. */
    <P> P position(Class<P> published);

    /** Every move so far, in order. */
    List<Made> made();

    /** The seat whose turn it is. */
    Seat mover();

    /** Which turn of the match this is, from 1. */
    int turn();

    /** Which round it is, from 1. In a round each seat has a turn, or misses one. */
    int round();

    /** A round is played out once {@link #round} has passed this. */
    int roundOfTheLastMove();

    int movesMadeInTurn();

    int movesLeft();

    Seat sideOf(Seat seat);

    Seat seatOf(Seat side);

    /** Whether the seat has resigned or dropped out. */
    boolean isOut(Seat seat);

    /** A mark in the ink, and under the name, of whoever plays this side. */
    default GridMark mark(Piece place, Figure figure, Seat side) {
        return mark(place, figure, side, "verbatim");
    }

    /** The same under a message of its own, which gets that seat as {@code {0}}. */
    default GridMark mark(Piece place, Figure figure, Seat side, String label) {
        return new GridMark(place, figure, Ink.of(seatOf(side)), Text.of(label, seatOf(side)));
    }

    /** Each move's line, for a game in which one pen goes on from this point to the cell of each move in turn. */
    default List<GridMark> linesFrom(Cell start) {
        List<GridMark> lines = new ArrayList<>();
        Cell from = start;
        for (Made each : made()) {
            lines.add(mark(Piece.of(from, each.move().cell()), new Figure.Link(), each.side(), "open.line-of"));
            from = each.move().cell();
        }
        return lines;
    }
}
