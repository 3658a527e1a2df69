package org.arkush.paperfootball;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;

/**
 * What paper football and paper hockey share: one ball that leaves a line behind it, and a goal at each end. The first
 * side defends the bottom.
 *
 * @param <P> the game's position
 */
abstract class BallGame<P extends BallGame.Pitch> extends OpenGame<P> {
    static final String KICK = "kick";
    static final String KICKED = "kicked";
    static final String GOAL = "goal";

    /** The eight steps from a point to its neighbours. */
    static final List<Cell> DIRECTIONS = new Cell(0, 0).around();

    private static final Figure BALL = new Figure.Doodle("●", "M2.9 5a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0-4.2 0", true);

    interface Pitch {
        Grid grid();

        Cell ball();

        /** The two ends of the top goal. The bottom one is its mirror image. */
        Piece topGoal();

        /** The corners of the border, in order. */
        List<Cell> border();

        default Cell centre() {
            return new Cell(grid().width() / 2, grid().height() / 2);
        }

        default boolean isGoal(Cell point) {
            return (point.row() == 0 || point.row() == grid().height() - 1)
                    && Math.abs(point.column() - grid().width() / 2)
                            <= grid().width() / 2 - topGoal().cells().get(0).column();
        }

        /** The side that the ball would score for at the nearer end. */
        default Seat attacker() {
            return ball().row() < grid().height() / 2 ? Seat.ONE : Seat.TWO;
        }
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(Fact.number("rows_to_go", seen -> {
            OpenMatch match = seen.view().match();
            Pitch pitch = match.position(Pitch.class);
            return rowsToGo(pitch.ball(), pitch, match.sideOf(seen.seat()));
        }));
        facts.about(OpenGames.MOVES_IN_TURN).example("last-ditch", "enemy_rows_to_go <= 3 ? standard + 1 : standard");
    }

    @Override
    protected Optional<Cell> pen(P pitch, Seat side) {
        return Optional.of(pitch.ball());
    }

    @Override
    protected List<GridMark> marks(P pitch, OpenMatch match) {
        List<Cell> border = Immutables.plus(pitch.border(), pitch.border().get(0));
        List<GridMark> marks = new ArrayList<>(List.of(
                new GridMark(
                        new Piece(border),
                        Figure.Path.through(border, Figure.Path.Pen.USUAL, ""),
                        Ink.NEUTRAL,
                        say("border")),
                goalOf(Seat.TWO, pitch.topGoal(), match),
                goalOf(Seat.ONE, pitch.topGoal().shifted(0, pitch.grid().height() - 1), match)));
        marks.addAll(match.linesFrom(pitch.centre()));
        marks.add(GridMark.on(pitch.ball(), BALL, Ink.NEUTRAL, say("ball")));
        return marks;
    }

    @Override
    protected List<Tally> tallies(P pitch, OpenMatch match, Terms terms) {
        return List.of(new Tally(say("who", match.seatOf(Seat.ONE), match.seatOf(Seat.TWO)), List.of()));
    }

    /**
     * The events of a kick: the kick itself, and then a goal or else the event of the kind {@code sequel}, if there is
     * one.
     */
    final List<Event> kicked(P after, Seat seat, Move written, Optional<String> sequel) {
        Event kick = Event.of(KICKED, seat)
                .with("to", written.details())
                .told(Audience.EVERYONE, say("event.kicked", seat, written.details()));
        Optional<String> kind = after.isGoal(after.ball()) ? Optional.of(GOAL) : sequel;
        return Stream.concat(Stream.of(kick), kind.map(each -> event(each, seat, "at", written.details())).stream())
                .toList();
    }

    final void requireEven(Terms terms, List<Option<Integer>> options) {
        for (Option<Integer> option : options) {
            if (terms.get(option) % 2 != 0) {
                throw new Refusal(say("odd", say("option." + option.key()), terms.get(option)));
            }
        }
    }

    /**
     * How much nearer this point is than the ball to the goal that the side attacks. A goal outweighs everything else.
     */
    static double progress(Pitch pitch, Cell point, Seat side) {
        if (pitch.isGoal(point)) {
            return rowsToGo(point, pitch, side) == 0 ? 12 : -12;
        }
        int middle = pitch.grid().width() / 2;
        int inwards = Math.abs(pitch.ball().column() - middle) - Math.abs(point.column() - middle);
        int toGo = rowsToGo(pitch.ball(), pitch, side);
        return toGo - rowsToGo(point, pitch, side) + (2 * toGo < pitch.grid().height() ? 0.5 : -0.1) * inwards;
    }

    private static int rowsToGo(Cell point, Pitch pitch, Seat side) {
        return side.equals(Seat.ONE) ? point.row() : pitch.grid().height() - 1 - point.row();
    }

    private GridMark goalOf(Seat defender, Piece ends, OpenMatch match) {
        Cell left = ends.cells().get(0);
        List<Cell> points = IntStream.rangeClosed(
                        0, ends.cells().get(ends.size() - 1).column() - left.column())
                .mapToObj(step -> left.shifted(step, 0))
                .toList();
        Figure figure = points.size() == 1
                ? new Figure.Doodle(
                        "◎",
                        "M1.2 5a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0M2.6 5a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0",
                        false)
                : Figure.Path.through(ends.cells(), Figure.Path.Pen.BOLD, "");
        return match.mark(new Piece(points), figure, defender, info().id() + ".goal-of");
    }
}
