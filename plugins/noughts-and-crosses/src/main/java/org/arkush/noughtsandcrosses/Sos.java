package org.arkush.noughtsandcrosses;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.pf4j.Extension;

/** Write S or O in turn. Each S-O-S that a sign completes scores one. */
@Extension
public final class Sos extends ScoringGame<Sos.Page> {
    /** A sign has been written. It is also the verb. */
    @EventKind({"seat", "at"})
    public static final String WRITE = Signs.WRITE;

    /** An S-O-S has been struck through, between these ends. */
    @EventKind({"seat", "line"})
    public static final String SOS = "sos";

    private static final Option<Integer> SIZE = Option.range("size", 3, 15).orElse(8);
    private static final Option<Boolean> AGAIN = Option.flag("again").orElse(false);
    private static final int CELLS_PLAYED_OUT = 28;
    private static final int S = 1;
    private static final int O = 2;

    record Stroke(Piece ends, Seat side) {}

    record Page(Signs signs, List<Stroke> strokes, boolean again) {}

    @Override
    public GameInfo info() {
        return GameInfo.of("sos", List.of(WRITE), SIZE, AGAIN)
                .withSeats(2, 4)
                .withCategory(GameCategory.ROWS)
                .withAge(6)
                .withMinutes(10)
                .withQuestionsIn(Sos.class);
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.about(OpenGames.OUTCOME).example("race", "standard || score >= 3");
    }

    @Override
    protected int smallHeadStart(Terms terms) {
        return terms.get(SIZE) / 4;
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.cells(terms.get(SIZE), terms.get(SIZE));
    }

    @Override
    protected Page begin(Paper paper, Terms terms) {
        return new Page(Signs.blank(paper, "S", "O"), List.of(), terms.get(AGAIN));
    }

    @Override
    protected List<ListedMove> moves(Page page, Seat side) {
        return page.signs().free();
    }

    @Override
    protected Page after(Page page, Seat side, ListedMove move) {
        List<Stroke> strokes = new ArrayList<>(page.strokes());
        forEachRow(page.signs(), move, (way, start, lacking) -> {
            if (lacking == 0) {
                strokes.add(new Stroke(Signs.between(move.cell(), way, start, start + 2), side));
            }
        });
        return new Page(page.signs().with(move), strokes, page.again());
    }

    @Override
    protected int score(Page page, Seat side) {
        return Immutables.only(page.strokes(), stroke -> stroke.side().equals(side))
                .size();
    }

    @Override
    protected boolean earnsAnother(Page before, Page after) {
        return after.again() && after.strokes().size() > before.strokes().size();
    }

    /** Prefers a move that scores, and avoids leaving a row that the opponent can complete. */
    @Override
    protected ToDoubleFunction<ListedMove> promise(Page page, Seat side) {
        return move -> 4 * rowsLeftLacking(0, page, move) - 2.5 * rowsLeftLacking(1, page, move);
    }

    /**
     * Gives no estimate near the end. There it matters who runs out of safe moves first, which only a playout can tell.
     */
    @Override
    protected OptionalDouble outlook(Page page, Seat side) {
        List<ListedMove> free = page.signs().free();
        return free.size() <= 2 * CELLS_PLAYED_OUT
                ? OptionalDouble.empty()
                : OptionalDouble.of(free.stream()
                        .mapToInt(move -> rowsLeftLacking(0, page, move))
                        .max()
                        .orElse(0));
    }

    @Override
    protected List<Event> report(Page before, Page after, Seat seat, Move written) {
        Grid grid = after.signs().cells().grid();
        Stream<Event> scored = after.strokes().stream()
                .skip(before.strokes().size())
                .map(stroke -> stroke.ends().cells().stream().map(grid::name).toList())
                .map(ends -> Event.of(SOS, seat)
                        .with("line", String.join(" ", ends))
                        .told(Audience.EVERYONE, say("event.sos", seat, ends.get(0), ends.get(1))));
        return Stream.concat(Stream.of(Signs.written(seat, written, "sos.event.write")), scored)
                .toList();
    }

    @Override
    protected Text whyNot(Page page, Seat side, ListedMove move, Move written) {
        return say("taken", page.signs().cells().grid().name(move.cell()));
    }

    @Override
    protected List<GridMark> marks(Page page, OpenMatch match) {
        Stream<GridMark> strokes = page.strokes().stream()
                .map(stroke -> match.mark(stroke.ends(), new Figure.Link(), stroke.side(), "open.line-of"));
        return Stream.concat(super.marks(page, match).stream(), strokes).toList();
    }

    private interface RowVisitor {
        /**
         * Receives the row's start as an offset from the move's cell, and how many signs the row lacks after the move.
         */
        void visit(Cell way, int start, int lacking);
    }

    /** Visits each row of three through the move's cell that can still read S-O-S after the move. */
    private static void forEachRow(Signs signs, ListedMove move, RowVisitor visitor) {
        boolean middle = signs.signOf(move) == O;
        for (Cell way : Signs.DIRECTIONS) {
            for (int start = middle ? -1 : -2; start <= 0; start += 2) {
                int one = signs.at(move.cell(), way, start == 0 ? 2 : start);
                int other = signs.at(move.cell(), way, start == -2 ? -1 : 1);
                if ((one == S || one == 0) && (other == (middle ? S : O) || other == 0)) {
                    visitor.visit(way, start, (one == 0 ? 1 : 0) + (other == 0 ? 1 : 0));
                }
            }
        }
    }

    private static int rowsLeftLacking(int signs, Page page, ListedMove move) {
        int[] rows = {0};
        forEachRow(page.signs(), move, (way, start, lacking) -> rows[0] += lacking == signs ? 1 : 0);
        return rows[0];
    }
}
