package org.arkush.paperfootball;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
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
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.Paper;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.pf4j.Extension;

/** Three kicks a turn, with a line that never meets itself. Whoever leaves the ball no way on takes a penalty. */
@Extension
public final class PaperFootball extends BallGame<FootballPitch> {
    /** The ball has been kicked, as a penalty or not. */
    @EventKind({"seat", "to"})
    public static final String KICKED = BallGame.KICKED;

    /** This seat has brought the ball onto a goal, its own or the other's. */
    @EventKind({"seat", "at"})
    public static final String GOAL = BallGame.GOAL;

    /** This seat's move has made a penalty due. It is also the verb for taking one. */
    @EventKind({"seat", "at"})
    public static final String PENALTY = "penalty";

    private static final Option<Integer> WIDTH = Option.range("width", 8, 38).orElse(16);
    private static final Option<Integer> HEIGHT = Option.range("height", 8, 38).orElse(24);
    private static final Option<Integer> GOAL_WIDTH =
            Option.range("goal", 2, 38).orElse(4);
    private static final Option<Integer> PENALTY_STEPS =
            Option.range("penalty", 2, 12).orElse(6);
    private static final int KICKS = 3;
    private static final int PENALTIES_EACH = 6;
    private static final int MAX_PENALTIES = 36;

    @Override
    public GameInfo info() {
        return GameInfo.of("paper-football", List.of(KICK, PENALTY), WIDTH, HEIGHT, GOAL_WIDTH, PENALTY_STEPS)
                .withCategory(GameCategory.SPORT)
                .withAge(7)
                .withMinutes(15)
                .withQuestionsIn(PaperFootball.class);
    }

    @Override
    public void check(Terms terms) {
        requireEven(terms, List.of(WIDTH, HEIGHT, GOAL_WIDTH));
        if (terms.get(GOAL_WIDTH) > terms.get(WIDTH)) {
            throw new Refusal(say("wide-goal", terms.get(GOAL_WIDTH), terms.get(WIDTH)));
        }
    }

    /** Gives extra kicks, but never enough to score in the first turn. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int extra = Math.min(start.bySize(2, 4, 6), terms.get(HEIGHT) / 2 - KICKS - 2);
        if (extra > 0) {
            start.give(OpenGames.EXTRA_MOVES, extra);
        }
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(terms.get(WIDTH) + 1, terms.get(HEIGHT) + 1).named("field", say("field"));
    }

    @Override
    protected FootballPitch begin(Paper paper, Terms terms) {
        return FootballPitch.fresh(paper.grid(), terms.get(GOAL_WIDTH), terms.get(PENALTY_STEPS));
    }

    @Override
    protected List<ListedMove> moves(FootballPitch pitch, Seat side) {
        return pitch.moves();
    }

    @Override
    protected FootballPitch after(FootballPitch pitch, Seat side, ListedMove move) {
        return pitch.to(move.cell());
    }

    @Override
    protected int movesInTurn(FootballPitch pitch, Seat side) {
        return pitch.penaltyDue() ? 1 : KICKS;
    }

    @Override
    protected int movesLeft(FootballPitch pitch, int usual) {
        if (pitch.penaltiesInARow() == 0) {
            return pitch.penaltyDue() ? 1 : usual;
        }
        return pitch.penaltyDue() && pitch.penaltiesInARow() % PENALTIES_EACH != 0 ? 1 : 0;
    }

    @Override
    protected Optional<Status.Over> outcome(FootballPitch pitch, OpenMatch match) {
        if (pitch.isGoal(pitch.ball())) {
            return Optional.of(Status.wonBy(pitch.attacker()));
        }
        return pitch.penaltyDue() && pitch.penaltiesInARow() == MAX_PENALTIES
                ? Optional.of(Status.draw())
                : Optional.empty();
    }

    /** Prefers going forward, especially into a dead end or onto a line, which earns a penalty. */
    @Override
    protected ToDoubleFunction<ListedMove> promise(FootballPitch pitch, Seat side) {
        return move -> progress(pitch, move.cell(), side) * (pitch.penaltyDue() ? 0.5 : 0.8)
                + (!pitch.isGoal(move.cell()) && (pitch.isDrawn(move.cell()) || pitch.countExits(move.cell()) == 0)
                        ? 3
                        : 0);
    }

    @Override
    protected List<Event> report(FootballPitch before, FootballPitch after, Seat seat, Move written) {
        return kicked(after, seat, written, Optional.of(PENALTY).filter(kind -> after.penaltyDue()));
    }

    @Override
    protected Text whyNot(FootballPitch pitch, Seat side, ListedMove move, Move written) {
        List<String> ends = pitch.moves().stream()
                .map(each -> pitch.grid().name(each.cell()))
                .toList();
        if (pitch.penaltyDue() || move.verb().equals(PENALTY)) {
            return pitch.penaltyDue() ? say("penalty-ends", ends) : say("no-penalty");
        } else if (move.cell().stepsTo(pitch.ball()) != 1) {
            return say("too-far", pitch.grid().name(pitch.ball()));
        }
        return say(pitch.isDrawn(move.cell()) ? "drawn" : "crosses", written.details());
    }
}
