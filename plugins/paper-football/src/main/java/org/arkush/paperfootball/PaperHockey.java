package org.arkush.paperfootball;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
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

/** One kick a turn, and another for each bounce off the border or a line. No line is drawn twice. */
@Extension
public final class PaperHockey extends BallGame<HockeyRink> {
    /** The ball has been kicked. */
    @EventKind({"seat", "to"})
    public static final String KICKED = BallGame.KICKED;

    /** It has bounced, and the same seat kicks again. */
    @EventKind({"seat", "at"})
    public static final String BOUNCE = "bounce";

    /** This seat has brought it onto a goal, its own or the other's. */
    @EventKind({"seat", "at"})
    public static final String GOAL = BallGame.GOAL;

    /** This seat has brought it to a point with no way on, and loses. */
    @EventKind({"seat", "at"})
    public static final String STUCK = "stuck";

    enum Goals {
        POINT,
        NET
    }

    private static final Option<Integer> WIDTH = Option.range("width", 4, 20).orElse(8);
    private static final Option<Integer> HEIGHT = Option.range("height", 4, 20).orElse(12);
    private static final Option<Goals> GOALS =
            Option.choice("goals", Goals.class).orElse(Goals.POINT);

    @Override
    public GameInfo info() {
        return GameInfo.of("paper-hockey", List.of(KICK), WIDTH, HEIGHT, GOALS)
                .withCategory(GameCategory.SPORT)
                .withAge(6)
                .withMinutes(5)
                .withQuestionsIn(PaperHockey.class);
    }

    @Override
    public void check(Terms terms) {
        requireEven(terms, List.of(WIDTH, HEIGHT));
    }

    /** Gives extra kicks, but never enough to score in the first turn. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int extra = Math.min(start.bySize(1, 2, 3), terms.get(HEIGHT) / 2 - 3);
        if (extra > 0) {
            start.give(OpenGames.EXTRA_MOVES, extra);
        }
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(terms.get(WIDTH) + 1, terms.get(HEIGHT) + (terms.get(GOALS) == Goals.NET ? 3 : 1))
                .named("field", say("field"));
    }

    @Override
    protected HockeyRink begin(Paper paper, Terms terms) {
        return HockeyRink.fresh(paper.grid(), terms.get(GOALS) == Goals.NET);
    }

    @Override
    protected List<ListedMove> moves(HockeyRink rink, Seat side) {
        return rink.kicks();
    }

    @Override
    protected HockeyRink after(HockeyRink rink, Seat side, ListedMove kick) {
        return rink.to(kick.cell(), side);
    }

    @Override
    protected boolean earnsAnother(HockeyRink before, HockeyRink after) {
        return after.bounced();
    }

    @Override
    protected Optional<Status.Over> outcome(HockeyRink rink, OpenMatch match) {
        if (rink.isGoal(rink.ball())) {
            return Optional.of(Status.wonBy(rink.attacker()));
        }
        return rink.isStuck() ? Optional.of(Status.wonBy(rink.kicker().opponent())) : Optional.empty();
    }

    @Override
    protected ToDoubleFunction<ListedMove> promise(HockeyRink rink, Seat side) {
        return kick -> !rink.isGoal(kick.cell()) && rink.isADeadEnd(kick.cell())
                ? -12
                : 0.6 * progress(rink, kick.cell(), side) + (rink.barred().at(kick.cell()) != 0 ? 0.7 : 0);
    }

    @Override
    protected List<Event> report(HockeyRink before, HockeyRink after, Seat seat, Move written) {
        return kicked(
                after,
                seat,
                written,
                Optional.of(after.isStuck() ? STUCK : BOUNCE).filter(kind -> after.bounced()));
    }

    @Override
    protected Text whyNot(HockeyRink rink, Seat side, ListedMove kick, Move written) {
        if (kick.cell().stepsTo(rink.ball()) != 1) {
            return say("too-far", rink.grid().name(rink.ball()));
        }
        return say(rink.staysInside(kick.cell()) ? "drawn" : "outside");
    }
}
