package org.arkush.fiveinarow;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Term;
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

    /** How many marks a winning line has. */
    public static final Option<Integer> LINE = Option.range("line", 3, 26).orElse(5);

    /** Does a row of so many marks win? */
    public static final Term<Integer, Boolean> LONG_ENOUGH =
            Term.of("five-in-a-row.question.long-enough", (marks, terms) -> marks >= terms.get(LINE));

    /** The game's one verb. */
    public static final String MARK = "mark";

    /** How many cells apart the marks of a seat's first turn must be. */
    public static final Option<Integer> APART = Option.range("apart", 1, 9).orElse(1);

    private static final Option<Integer> SIZE = Option.range("size", 3, 26).orElse(15);
    private static final Option<Integer> WIDTH = Option.range("width", 0, 26).orElse(0);
    private static final Option<Integer> HEIGHT = Option.range("height", 0, 26).orElse(0);
    private static final int NARROWEST = 3;

    private static final int MARKS_IN_THE_OPENING = 3;
    private static final int APART_IN_A_SMALL_HEAD_START = 3;

    @Override
    public GameInfo info() {
        return GameInfo.of("five-in-a-row", List.of(MARK), SIZE, LINE, WIDTH, HEIGHT)
                .withCategory(GameCategory.ROWS)
                .withAge(6)
                .withMinutes(10)
                .withEachSeatsOwn(APART)
                .withQuestionsIn(FiveInARow.class);
    }

    @Override
    public void check(Terms terms) {
        Grid grid = paper(terms).grid();
        if (Math.min(grid.width(), grid.height()) < NARROWEST) {
            throw new Refusal("five-in-a-row.too-narrow", NARROWEST);
        } else if (terms.get(LINE) > Math.max(grid.width(), grid.height())) {
            throw new Refusal("five-in-a-row.too-long", terms.get(LINE), grid.width(), grid.height());
        }
        for (Seat seat : terms.seats()) {
            if (firstMarksOf(seat, terms) >= terms.get(LINE) && terms.get(APART, seat) == 1) {
                throw new Refusal("five-in-a-row.line-at-once", seat, firstMarksOf(seat, terms));
            }
        }
    }

    @Override
    public Map<Option<?>, Text> unusedOptions(Terms terms) {
        return terms.get(WIDTH) > 0 && terms.get(HEIGHT) > 0 ? Map.of(SIZE, say("size-unused")) : Map.of();
    }

    @Override
    public List<Text> explain(Terms terms) {
        Grid grid = paper(terms).grid();
        return Stream.concat(
                        Stream.concat(
                                Stream.of(say("rules.play", grid.width(), grid.height())),
                                super.explain(terms).stream().skip(1)),
                        terms.seats().stream()
                                .filter(seat -> terms.get(APART, seat) > 1 && firstMarksOf(seat, terms) > 1)
                                .map(seat -> Text.of(
                                        "five-in-a-row.rules.apart",
                                        seat,
                                        firstMarksOf(seat, terms),
                                        terms.get(APART, seat))))
                .toList();
    }

    /**
     * One extra mark anywhere nearly decides the game, so the smallest head start makes the seat place it away from its
     * first mark.
     */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int line = terms.get(LINE);
        // A row that lacks one mark cannot be stopped if it is open at both ends.
        int mostSideBySide = line - (Math.max(sideOf(WIDTH, terms), sideOf(HEIGHT, terms)) > line ? 2 : 1);
        int marks = Math.min(start.bySize(1, 3, 4), line < LINE.standard() ? mostSideBySide : line - 1);
        start.give(OpenGames.EXTRA_MOVES, Math.max(1, Math.min(marks, mostSideBySide) - 1));
        // A rule that bars some cells may leave none that is far enough away.
        HeadStart spaced = start.assuming(OpenGames.MOVES);
        spaced.give(OpenGames.EXTRA_MOVES, Math.max(1, marks - 1));
        if (marks == 1) {
            spaced.give(APART, Math.min(line - 1, APART_IN_A_SMALL_HEAD_START));
        } else if (marks > mostSideBySide) {
            spaced.give(APART, 2);
        }
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(Fact.number("longest", seen -> {
            OpenMatch match = seen.view().match();
            return match.position(Board.class).longestOf(match.sideOf(seen.seat()));
        }));
        facts.about(OpenGames.MOVES_IN_TURN).example("catch-up", "enemy_longest > longest + 1 ? 2 : standard");
        facts.about(LONG_ENOUGH)
                .knowing(Fact.number("marks", marks -> marks))
                .example("long-row", "standard && marks != 6");
        facts.about(OpenGames.OUTCOME).example("hold-out", "standard || (seat == 2 && turn > 15)");
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.cells(sideOf(WIDTH, terms), sideOf(HEIGHT, terms));
    }

    @Override
    protected Board begin(Paper paper, Terms terms) {
        return Board.blank(
                new Stretches(paper.grid(), terms.get(LINE), marks -> terms.ask(LONG_ENOUGH, marks)),
                paper.everywhere(MARK),
                seatsBySide(terms).stream()
                        .map(seat -> Spacing.of(terms.get(APART, seat), firstMarksOf(seat, terms)))
                        .toList());
    }

    @Override
    protected List<ListedMove> moves(Board board, Seat side) {
        return board.spacingOf(side).allowedAmong(board.free());
    }

    @Override
    protected Board after(Board board, Seat side, ListedMove move) {
        return board.with(move, side);
    }

    @Override
    protected Optional<Status.Over> outcome(Board board, OpenMatch match) {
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
    protected ToDoubleFunction<ListedMove> promise(Board board, Seat side) {
        return Heuristics.promise(board, side);
    }

    @Override
    protected OptionalDouble prospects(Board board, Seat side) {
        return OptionalDouble.of(Heuristics.chance(board, side));
    }

    @Override
    protected List<Event> report(Board before, Board after, Seat seat, Move written) {
        return List.of(event(MARKED, seat, "cell", written.details()));
    }

    @Override
    protected Text whyNot(Board board, Seat side, ListedMove move, Move written) {
        return Text.of(
                board.free().contains(move) ? "five-in-a-row.too-near" : "five-in-a-row.taken", written.details());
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

    /** The width or the height. A value of 0 means {@link #SIZE}. */
    private static int sideOf(Option<Integer> side, Terms terms) {
        return terms.get(side) == 0 ? terms.get(SIZE) : terms.get(side);
    }

    private static int firstMarksOf(Seat seat, Terms terms) {
        return 1 + terms.get(OpenGames.EXTRA_MOVES, seat);
    }
}
