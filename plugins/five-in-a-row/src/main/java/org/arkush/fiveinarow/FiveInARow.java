package org.arkush.fiveinarow;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.Option;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.pf4j.Extension;

/** Mark cells in turn; the first long enough line wins. */
@Extension
public final class FiveInARow implements Game<Board, Board> {
    static final String ID = "five-in-a-row";
    static final Option<Integer> SIZE = Option.range("size", 3, 26).orElse(15);
    static final Option<Integer> LINE = Option.range("line", 3, 26).orElse(5);

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, List.of("mark"), SIZE, LINE);
    }

    @Override
    public void check(Terms terms) {
        if (terms.get(LINE) > terms.get(SIZE)) {
            throw new Refusal("five-in-a-row.too-long", terms.get(LINE), terms.get(SIZE));
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of(Text.of("five-in-a-row.rules", terms.get(SIZE), terms.get(LINE)));
    }

    @Override
    public Board start(Table table) {
        return new Board(Grid.latin(table.get(SIZE), table.get(SIZE)), List.of(), table.first(), List.of());
    }

    @Override
    public Step<Board> play(Board board, Seat seat, Move move, Table table) {
        Cell cell = board.grid().readCell(move.details());
        String name = board.grid().name(cell);
        if (board.marks().contains(cell)) {
            throw new Refusal("five-in-a-row.taken", name);
        }
        Event marked = Event.of("marked", seat)
                .with("cell", name)
                .told(Audience.EVERYONE, Text.of("five-in-a-row.marked", seat, name));
        return Step.to(board.with(cell, table.get(LINE)), new Move("mark", name), marked);
    }

    @Override
    public Status status(Board board, Table table) {
        int made = board.marks().size();
        if (!board.won().isEmpty()) {
            return Status.wonBy(board.ownerOf(made - 1));
        }
        return made == board.grid().area() ? Status.draw() : Status.awaiting(board.ownerOf(made));
    }

    @Override
    public Board view(Board board, Viewer viewer, Terms terms) {
        return board;
    }

    @Override
    public Scene draw(Board board, Terms terms) {
        List<Cell> made = board.marks();
        List<GridMark> marks = new ArrayList<>();
        for (int mark = 0; mark < made.size(); mark++) {
            Seat owner = board.ownerOf(mark);
            marks.add(GridMark.on(
                    made.get(mark), mark % 2 == 0 ? Figure.CROSS : Figure.RING, Ink.of(owner), Text.nameOf(owner)));
        }
        if (!made.isEmpty()) {
            Piece lit = board.won().isEmpty() ? Piece.of(made.get(made.size() - 1)) : new Piece(board.won());
            marks.add(new GridMark(lit, new Figure.Highlight(), Ink.NEUTRAL, Text.of("five-in-a-row.lit", lit.size())));
        }
        List<Cell> free = board.grid().cells().stream()
                .filter(cell -> !made.contains(cell))
                .toList();
        return Scene.of(new GridPanel("board", Text.of("five-in-a-row.board"), board.grid(), marks, List.of()))
                .with(Prompt.of("mark", Text.of("five-in-a-row.mark"), new Input.Cells("board", board.grid(), free, 1))
                        .inPlainSight());
    }
}
