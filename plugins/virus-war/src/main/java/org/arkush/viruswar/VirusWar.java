package org.arkush.viruswar;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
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
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.pf4j.Extension;

/** Breed viruses and turn the rivals' into walls, until only one side can still step. */
@Extension
public final class VirusWar extends OpenGame<Board> {
    /** A step has made a virus. */
    @EventKind({"seat", "cell"})
    public static final String BRED = "bred";

    /** A step has turned a rival's virus into a wall. */
    @EventKind({"seat", "cell"})
    public static final String KILLED = "killed";

    private static final String STEP = "step";
    private static final Option<Integer> WIDTH = Option.range("width", 3, 30).orElse(10);
    private static final Option<Integer> HEIGHT = Option.range("height", 3, 30).orElse(10);
    private static final Option<Integer> STEPS = Option.range("steps", 1, 9).orElse(3);

    /** One figure for each side: a cross, a nought, a triangle and a zed. A wall is the same on a filled cell. */
    private static final List<Figure> VIRUSES = List.of(
            new Figure.Doodle("x", "M2.5 2.5L7.5 7.5M7.5 2.5L2.5 7.5", false),
            new Figure.Doodle("o", "M2.3 5a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0", false),
            new Figure.Doodle("v", "M2 2.5H8L5 8Z", false),
            new Figure.Doodle("z", "M2.5 2.5H7.5L2.5 7.5H7.5", false));

    private static final String WALLS = "#@V%";

    @Override
    public GameInfo info() {
        return GameInfo.of("virus-war", List.of(STEP), WIDTH, HEIGHT, STEPS)
                .withSeats(2, 4)
                .withCategory(GameCategory.TERRITORY)
                .withAge(7)
                .withMinutes(15)
                .withQuestionsIn(VirusWar.class);
    }

    @Override
    public void check(Terms terms) {
        if (Math.min(terms.get(WIDTH), terms.get(HEIGHT)) <= terms.get(STEPS) + 1) {
            throw new Refusal(say("too-small", terms.get(STEPS), terms.get(STEPS) + 2));
        }
    }

    /** Gives extra steps, but never enough to reach a rival's corner in the first turn. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int extra =
                Math.min(start.bySize(1, 3, 5), Math.min(terms.get(WIDTH), terms.get(HEIGHT)) - 2 - terms.get(STEPS));
        if (extra > 0) {
            start.give(OpenGames.EXTRA_MOVES, extra);
        }
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(Fact.number("viruses", seen -> count(seen, 0)));
        facts.ofEachSide(Fact.number("walls", seen -> count(seen, Board.WALL)));
        facts.about(OpenGames.MOVES_IN_TURN).example("catch-up", "walls + 2 < enemy_walls ? standard + 1 : standard");
        facts.about(OpenGames.OUTCOME).example("race", "standard || walls >= 10");
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.cells(terms.get(WIDTH), terms.get(HEIGHT));
    }

    @Override
    protected Board begin(Paper paper, Terms terms) {
        return Board.seeded(paper.grid(), paper.everywhere(STEP), terms.seats().size(), terms.get(STEPS));
    }

    @Override
    protected List<ListedMove> moves(Board board, Seat side) {
        return board.stepsOf(side.number());
    }

    @Override
    protected Board after(Board board, Seat side, ListedMove step) {
        return board.with(step.cell(), side.number());
    }

    @Override
    protected int movesInTurn(Board board, Seat side) {
        return board.steps();
    }

    @Override
    protected boolean dropsOut() {
        return true;
    }

    @Override
    protected ToDoubleFunction<ListedMove> promise(Board board, Seat side) {
        return Heuristics.promise(board, side.number());
    }

    @Override
    protected OptionalDouble prospects(Board board, Seat side) {
        return OptionalDouble.of(Heuristics.chance(board, side.number()));
    }

    @Override
    protected List<Event> report(Board before, Board after, Seat seat, Move written) {
        boolean bred = before.cells().at(before.cells().grid().readCell(written.details())) == 0;
        return List.of(event(bred ? BRED : KILLED, seat, "cell", written.details()));
    }

    @Override
    protected Text whyNot(Board board, Seat side, ListedMove step, Move written) {
        int there = board.cells().at(step.cell());
        return say(
                there > Board.WALL ? "is-a-wall" : there == side.number() ? "is-own" : "out-of-reach",
                written.details());
    }

    @Override
    protected List<GridMark> marks(Board board, OpenMatch match) {
        List<GridMark> marks = new ArrayList<>();
        for (Cell cell : board.cells().cellsWhere(there -> there > 0)) {
            int there = board.cells().at(cell);
            int side = (there - 1) % Board.WALL;
            marks.add(match.mark(
                    Piece.of(cell),
                    VIRUSES.get(side),
                    new Seat(side + 1),
                    there > Board.WALL ? "virus-war.wall" : "virus-war.virus"));
            if (there > Board.WALL) {
                marks.add(match.mark(
                        Piece.of(cell),
                        new Figure.Outline(WALLS.substring(side, side + 1), true),
                        new Seat(side + 1),
                        "virus-war.wall"));
            }
        }
        return marks;
    }

    private static int count(Facts.Seen<OpenView> seen, int kind) {
        OpenMatch match = seen.view().match();
        return match.position(Board.class)
                .cells()
                .cellsWhere(there -> there == kind + match.sideOf(seen.seat()).number())
                .size();
    }
}
