package org.arkush.fiveinarow;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.Paper;
import org.arkush.api.options.Option;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.pf4j.Extension;

/** Mark cells in turn; the first long enough line wins. */
@Extension
public final class FiveInARow extends OpenGame<Board> {
    /** A cell has been marked. */
    @EventKind({"seat", "cell"})
    public static final String MARKED = "marked";

    static final String MARK = "mark";

    private static final Option<Integer> SIZE = Option.range("size", 3, 26).orElse(15);
    private static final Option<Integer> LINE = Option.range("line", 3, 26).orElse(5);
    private static final int MARKS_IN_THE_OPENING = 3;

    @Override
    public GameInfo info() {
        return GameInfo.of("five-in-a-row", List.of(MARK), SIZE, LINE).withQuestionsIn(FiveInARow.class);
    }

    @Override
    public void check(Terms terms) {
        if (terms.get(LINE) > terms.get(SIZE)) {
            throw new Refusal("five-in-a-row.too-long", terms.get(LINE), terms.get(SIZE));
        }
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.cells(terms.get(SIZE), terms.get(SIZE));
    }

    @Override
    protected Board begin(Paper paper, Terms terms) {
        return Board.blank(paper.grid(), terms.get(LINE));
    }

    @Override
    protected List<ListedMove> moves(Board board, Seat side) {
        return board.free();
    }

    @Override
    protected Board after(Board board, Seat side, ListedMove move) {
        return board.with(move, side);
    }

    @Override
    protected Optional<Status.Over> outcome(Board board) {
        return board.winner().map(Status::wonBy);
    }

    @Override
    protected Status.Over whenStuck(Board board, Seat side, List<Seat> playing) {
        return Status.draw();
    }

    @Override
    protected boolean endsOpening(OpenMatch match) {
        return match.paper().grid().area() - match.position(Board.class).free().size() == MARKS_IN_THE_OPENING;
    }

    @Override
    protected double promise(Board board, Seat side, ListedMove move) {
        return board.threats().promise(move.cell(), side, board.marks());
    }

    @Override
    protected Event report(Board before, Board after, Seat seat, Move written) {
        return Event.of(MARKED, seat)
                .with("cell", written.details())
                .told(Audience.EVERYONE, Text.of("five-in-a-row.marked", seat, written.details()));
    }

    @Override
    protected Text whyNot(Board board, ListedMove move, Move written) {
        return Text.of("five-in-a-row.taken", written.details());
    }

    @Override
    protected Optional<GridMark> highlight(Board board, OpenMatch match) {
        return board.won().isEmpty()
                ? super.highlight(board, match)
                : Optional.of(new GridMark(
                        new Piece(board.won()),
                        new Figure.Highlight(),
                        Ink.NEUTRAL,
                        Text.of("five-in-a-row.winning-line")));
    }
}
