package org.arkush.engine.bots;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Viewer;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Solver;
import org.arkush.api.rules.Consultation;
import org.arkush.api.rules.HostQuestions;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.secret.SamplingPlayer;
import org.arkush.api.secret.SecretMatch;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;
import org.arkush.engine.setup.Setup;

/** Chooses the computer's move for one seat, from that seat's view and prompts and with dice of its own. */
public final class BotTurn {
    private static final int MOST_TRIES = 200;
    private static final int SHORT_SEARCH_STEPS = 5_000;

    /** These two convert work outside the search into search steps. They are fitted to the bundled games. */
    private static final int STEPS_FOR_A_MOVE = 3_000;

    private static final int STEPS_FOR_A_SCENE_ITEM = 10;

    private final Referee referee;
    private final Position position;
    private final Seat seat;
    private final int mostSteps;
    private long steps;

    /**
     * A legal move, and what would come of it.
     *
     * @param fault what the bot threw or why its move was refused, if a random move had to be made instead
     */
    public record Choice(Move move, Played played, Optional<Throwable> fault) {}

    public BotTurn(Referee referee, Position position, Seat seat) {
        this(referee, position, seat, Integer.MAX_VALUE);
    }

    private BotTurn(Referee referee, Position position, Seat seat, int mostSteps) {
        this.mostSteps = mostSteps;
        this.referee = referee;
        this.position = position;
        this.seat = seat;
    }

    /** Returns this turn with a very short search, for sample matches and checks where strength does not matter. */
    public BotTurn withShortSearch() {
        return new BotTurn(referee, position, seat, SHORT_SEARCH_STEPS);
    }

    /**
     * Returns the computer's move, which may be illegal. It comes from the bot, or else from the search in an open
     * game or from sampling in a game with a secret, or else at random, and house rules may then replace it. The
     * computer allows every request.
     */
    public Move ask(Optional<Bot<Object>> bot, Bot.Level level) {
        if (position.request().isPresent()) {
            return Request.ALLOW;
        }
        Setup setup = referee.setup();
        Object view = referee.view(position, Viewer.at(seat));
        List<Prompt> prompts = prompts();
        Dice dice = dice("bot");
        MeteredTerms terms = new MeteredTerms(setup, referee.first());
        Optional<Solver> solver = bot.filter(Solver.class::isInstance).map(Solver.class::cast);
        Move intended = bot.filter(any -> solver.isEmpty())
                .map(player -> player.choose(view, level, terms, prompts, dice))
                .or(() -> search(() -> solved(solver, view, terms), prompts, level, dice))
                .or(() -> sample(view, level, dice))
                .orElseGet(() -> atRandom().move());
        steps += terms.steps();
        return setup.ask(HostQuestions.ADVICE, new Consultation(seat, level, view, prompts, intended, setup, dice));
    }

    /** The computer's move if it is legal, and otherwise one at random. */
    public Choice choose(Optional<Bot<Object>> bot, Bot.Level level) {
        try {
            return chosen(ask(bot, level));
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
            return fallbackFor(fault);
        }
    }

    /** About how much work this turn has taken so far. Unlike a time, the count is the same for the same seed. */
    public long steps() {
        return steps;
    }

    /** A random move for a bot that failed in this way. */
    public Choice fallbackFor(Throwable fault) {
        Choice random = atRandom();
        return new Choice(random.move(), random.played(), Optional.of(fault));
    }

    /** A legal move from the prompts' suggestions alone, so it serves any game. A seat that has none resigns. */
    public Choice atRandom() {
        if (position.request().isPresent()) {
            return chosen(Request.ALLOW);
        }
        List<Prompt> prompts = prompts();
        Dice dice = dice("random");
        for (int tries = 0; tries < MOST_TRIES && !prompts.isEmpty(); tries++) {
            Move move = referee.suggest(dice.pick(prompts), dice);
            try {
                return chosen(move);
            } catch (Refusal illegal) {
                // A suggestion need not be legal, so the next is tried.
            }
        }
        return chosen(Move.RESIGN);
    }

    private static List<ListedMove> solved(Optional<Solver> solver, Object view, Terms terms) {
        return solver.map(bot -> bot.best((OpenView) view, terms)).orElse(List.of());
    }

    /** A secret move is not searched for, since the other players could work out the best one too. */
    private Optional<Move> search(Supplier<List<ListedMove>> solved, List<Prompt> prompts, Bot.Level level, Dice dice) {
        if (!referee.setup().game().isOpen() || prompts.stream().allMatch(Prompt::secret)) {
            return Optional.empty();
        }
        Search search =
                new Search(referee, position, seat, SearchSettings.of(level).atMost(mostSteps), dice);
        Optional<Move> move = search.move(solved);
        steps += search.stepsTaken();
        return move.filter(this::isLegal);
    }

    private Optional<Move> sample(Object view, Bot.Level level, Dice dice) {
        if (!(view instanceof SecretMatch<?, ?> match) || position.hold().isPresent()) {
            return Optional.empty();
        }
        SamplingPlayer<?, ?> player = new SamplingPlayer<>(match, referee.blindTable(view, dice), dice);
        Optional<Move> move = PluginFault.guard(referee.setup().game().plugin(), () -> player.move(level, mostSteps));
        steps += player.stepsTaken();
        return move;
    }

    /** A move that was legal in the simulation may be refused because of a secret that the search could not see. */
    private boolean isLegal(Move move) {
        try {
            referee.play(position, seat, move);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }

    private Choice chosen(Move move) {
        steps += STEPS_FOR_A_MOVE + referee.setup().rulebook().formulas().steps();
        return new Choice(move, referee.play(position, seat, move), Optional.empty());
    }

    private List<Prompt> prompts() {
        Scene scene = referee.scene(position, Viewer.at(seat));
        steps += (long) STEPS_FOR_A_SCENE_ITEM * SceneSize.of(scene);
        return scene.prompts();
    }

    private Dice dice(String purpose) {
        return referee.seed().dice(purpose, seat.number(), position.movesMadeBy(seat));
    }
}
