package org.arkush.noughtsandcrosses;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;
import org.pf4j.Extension;

/** Either side writes either sign. Order wants exactly five alike in a line, and Chaos a full board with none. */
@Extension
public final class OrderAndChaos extends OpenGame<OrderAndChaos.Page> {
    /** A sign has been written. It is also the verb. */
    @EventKind({"seat", "at"})
    public static final String WRITE = Signs.WRITE;

    private static final int SIZE = 6;
    private static final int LINE = 5;
    private static final Seat ORDER = Seat.ONE;

    /** A position, with Order's line once there is one. */
    record Page(Signs signs, Optional<Piece> line) {}

    @Override
    public GameInfo info() {
        return GameInfo.of("order-and-chaos", List.of(WRITE))
                .withCategory(GameCategory.ROWS)
                .withAge(7)
                .withMinutes(5)
                .withQuestionsIn(OrderAndChaos.class);
    }

    @Override
    public List<Text> explain(Terms terms) {
        List<Seat> seats = seatsBySide(terms);
        return Immutables.joined(List.of(say("rules.sides", seats.get(0), seats.get(1))), super.explain(terms));
    }

    /** At most three signs in the first turn, since four in a row cannot be stopped. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(OpenGames.EXTRA_MOVES, start.bySize(1, 2, 2));
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofTheMatch(Fact.number(
                "empty",
                seen -> seen.view().match().position(Page.class).signs().free().size() / 2));
        facts.about(OpenGames.OUTCOME).example("hurry", "standard || (seat == 2 && empty <= 10)");
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.cells(SIZE, SIZE);
    }

    @Override
    protected Page begin(Paper paper, Terms terms) {
        return new Page(Signs.blank(paper, "X", "O"), Optional.empty());
    }

    @Override
    protected List<ListedMove> moves(Page page, Seat side) {
        return page.signs().free();
    }

    @Override
    protected Page after(Page page, Seat side, ListedMove move) {
        Signs signs = page.signs().with(move);
        for (Cell way : Signs.DIRECTIONS) {
            int back = lastAlike(signs, move.cell(), way, -1);
            int forth = lastAlike(signs, move.cell(), way, 1);
            if (forth - back + 1 == LINE) {
                return new Page(signs, Optional.of(Signs.between(move.cell(), way, back, forth)));
            }
        }
        return new Page(signs, Optional.empty());
    }

    @Override
    protected Optional<Status.Over> outcome(Page page, OpenMatch match) {
        return page.line().map(line -> Status.wonBy(ORDER));
    }

    @Override
    protected Status.Over whenStuck(Page page, Seat side, List<Seat> playing) {
        return Status.wonBy(ORDER.opponent());
    }

    @Override
    protected ToDoubleFunction<ListedMove> promise(Page page, Seat side) {
        return OrderAndChaosHeuristic.promise(page.signs(), LINE, side.equals(ORDER));
    }

    @Override
    protected List<Event> report(Page before, Page after, Seat seat, Move written) {
        boolean heldOut = after.line().isEmpty() && after.signs().free().isEmpty();
        return List.of(Signs.written(seat, written, "order-and-chaos.event." + (heldOut ? "fill" : "write")));
    }

    @Override
    protected Text whyNot(Page page, Seat side, ListedMove move, Move written) {
        return say("taken", page.signs().cells().grid().name(move.cell()));
    }

    @Override
    protected List<GridMark> marks(Page page, OpenMatch match) {
        Stream<GridMark> signs = match.made().stream()
                .map(made -> page.signs().signOf(made.move()) == 1
                        ? GridMark.on(made.move().cell(), Figure.CROSS, Ink.NEUTRAL, say("cross"))
                        : GridMark.on(made.move().cell(), Figure.RING, Ink.HIT, say("nought")));
        return Stream.concat(
                        signs,
                        page.line().map(line -> match.mark(line, new Figure.Link(), ORDER, "open.line-of")).stream())
                .toList();
    }

    @Override
    protected List<Tally> tallies(Page page, OpenMatch match, Terms terms) {
        return List.of(new Tally(say("who", match.seatOf(ORDER), match.seatOf(ORDER.opponent())), List.of()));
    }

    /** The offset of the last cell in the run of this cell's sign, going forwards (step 1) or backwards (step -1). */
    private static int lastAlike(Signs signs, Cell cell, Cell way, int step) {
        int last = 0;
        while (signs.at(cell, way, last + step) == signs.cells().at(cell)) {
            last += step;
        }
        return last;
    }
}
