package org.arkush.dots;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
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
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.GridMark;
import org.pf4j.Extension;

/** Put dots on the crossings in turn, and surround the other side's. */
@Extension
public final class Dots extends ScoringGame<Page> {
    /** A dot has been put down. It is also the verb. */
    @EventKind({"seat", "at"})
    public static final String DOT = "dot";

    /** A move of this seat's has closed a ring round so many dots, or has put its own dot into a trap. */
    @EventKind({"seat", "dots"})
    public static final String CAPTURED = "captured";

    /** A seat has passed. It is also the verb. */
    @EventKind({"seat", "at"})
    public static final String PASS = "pass";

    /** The leader has ended the match. It is also the verb. */
    @EventKind({"seat", "at"})
    public static final String GROUND = "ground";

    enum Start {
        EMPTY,
        CROSS
    }

    private static final Option<Integer> WIDTH = Option.range("width", 5, 40).orElse(20);
    private static final Option<Integer> HEIGHT = Option.range("height", 5, 40).orElse(20);
    private static final Option<Start> START =
            Option.choice("start", Start.class).orElse(Start.EMPTY);

    @Override
    public GameInfo info() {
        return GameInfo.of("dots", List.of(DOT, PASS, GROUND), WIDTH, HEIGHT, START)
                .withCategory(GameCategory.TERRITORY)
                .withAge(8)
                .withMinutes(30)
                .withQuestionsIn(Dots.class);
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.about(OpenGames.OUTCOME)
                .example("first-blood", "standard || score > 0")
                .example("race", "standard || score >= 10");
    }

    @Override
    protected int smallHeadStart(Terms terms) {
        return Math.max(1, terms.get(WIDTH) * terms.get(HEIGHT) / 100);
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(terms.get(WIDTH), terms.get(HEIGHT));
    }

    @Override
    protected Page begin(Paper paper, Terms terms) {
        List<Seat> seats = seatsBySide(terms);
        int spareLead = terms.get(SPARE_POINTS, seats.get(0)) - terms.get(SPARE_POINTS, seats.get(1));
        Page page = Page.blank(paper, new Page.Rules(spareLead, terms.begunBefore("1.2.0")));
        if (terms.get(START) == Start.CROSS) {
            Cell corner = new Cell(terms.get(WIDTH) / 2 - 1, terms.get(HEIGHT) / 2 - 1);
            for (Cell step : Grid.latin(2, 2).cells()) {
                Seat side = step.column() == step.row()
                        ? firstSide(terms)
                        : firstSide(terms).opponent();
                page = page.with(ListedMove.of(DOT, corner.shifted(step.column(), step.row())), side);
            }
        }
        return page;
    }

    @Override
    protected List<ListedMove> moves(Page page, Seat side) {
        return page.movesOf(side);
    }

    @Override
    protected Page after(Page page, Seat side, ListedMove move) {
        return switch (move.verb()) {
            case PASS -> page.passed();
            case GROUND -> page.groundedBy(side);
            default -> page.with(move, side);
        };
    }

    /** A pass ends the turn. Otherwise a side with two moves in a turn could end the match by passing twice. */
    @Override
    protected int movesLeft(Page page, int usual) {
        return page.passEndsTheTurn() ? 0 : usual;
    }

    @Override
    protected int score(Page page, Seat side) {
        return page.scores().get(side.number() - 1);
    }

    @Override
    protected ToDoubleFunction<ListedMove> promise(Page page, Seat side) {
        return new Heuristics(page, side)::promise;
    }

    @Override
    protected OptionalDouble outlook(Page page, Seat side) {
        return OptionalDouble.of(new Heuristics(page, side).outlook());
    }

    @Override
    protected List<Event> report(Page before, Page after, Seat seat, Move written) {
        String sentence = written.verb().equals(PASS) && after.endedByPasses() ? "last-pass" : written.verb();
        List<Event> played = List.of(Event.of(written.verb(), seat)
                .with("at", written.details())
                .told(Audience.EVERYONE, say("event." + sentence, seat, written.details())));
        if (!written.verb().equals(DOT) || after.areas().equals(before.areas())) {
            return played;
        }
        Seat captor = after.areas().get(after.areas().size() - 1).side();
        int dots = score(after, captor) - score(before, captor);
        boolean trapped = after.points().at(after.last().orElseThrow()) % Page.OWNED != captor.number();
        return Immutables.plus(
                played,
                Event.of(CAPTURED, seat)
                        .with("dots", dots)
                        .told(Audience.EVERYONE, say(trapped ? "trapped" : "captured", seat, dots)));
    }

    @Override
    protected Text whyNot(Page page, Seat side, ListedMove move, Move written) {
        if (!move.verb().equals(DOT)) {
            return move.cells().isEmpty()
                    ? say(page.leads(side) ? "spare-lead" : "not-leading")
                    : Text.of("move.no-details", move.verb());
        }
        return say(page.points().at(move.cell()) % Page.OWNED == 0 ? "inside" : "taken", written.details());
    }

    @Override
    protected List<GridMark> marks(Page page, OpenMatch match) {
        return PageMarks.of(page, match);
    }
}
