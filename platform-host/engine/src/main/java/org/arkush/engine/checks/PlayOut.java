package org.arkush.engine.checks;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Setup;

/** Plays a match to its end, and says what went wrong on the way. */
final class PlayOut {
    private static final int MOST_MOVES = 20_000;
    private static final int MOST_MOVES_OF_BOTS = 2_500;

    /**
     * Random play can take thousands of moves to end a match, so after this many a game's bot makes every other one.
     */
    private static final int MOVES_UNAIDED = 120;

    /** Bots are taken to be looping if a window of this many moves holds only a few different ones. */
    private static final int LOOP_WINDOW = 500;

    private static final int FEW_MOVES = 4;

    private PlayOut() {}

    /** Plays the moves that the prompts suggest. */
    static Optional<Finding> atRandom(CheckedMatch run) {
        return atRandom(run, MOST_MOVES);
    }

    /** Plays a limited number of suggested moves. It is no failure if the match does not end. */
    static Optional<Finding> briefly(CheckedMatch run) {
        return atRandom(run, MOVES_UNAIDED).filter(finding -> finding.check() != Check.ENDS);
    }

    private static Optional<Finding> atRandom(CheckedMatch run, int most) {
        Dice dice = run.referee.seed().dice("check", 0, 0);
        Optional<Bot<Object>> helper = run.referee.setup().ownBotFor(Bot.Level.NORMAL);
        return play(run, Check.PROMPTS, most, dice::pick, seat -> {
            List<Prompt> prompts = run.scene(run.position(), Optional.of(seat)).prompts();
            if (prompts.isEmpty()) {
                throw new Refusal("check.no-prompt", seat);
            }
            return helper.isPresent() && run.played.size() > MOVES_UNAIDED && dice.below(2) == 0
                    ? new BotTurn(run.referee, run.position(), seat)
                            .choose(helper, Bot.Level.NORMAL)
                            .move()
                    : suggestion(run, prompts, dice);
        });
    }

    /** If a prompt has no word to suggest, another prompt is tried. */
    private static Move suggestion(CheckedMatch run, List<Prompt> prompts, Dice dice) {
        Prompt prompt = dice.pick(prompts);
        return prompts.size() == 1
                ? run.referee.suggest(prompt, dice)
                : run.referee
                        .example(prompt, dice)
                        .orElseGet(() -> suggestion(run, Immutables.minus(prompts, prompt), dice));
    }

    /** Plays with bots at the given levels. An exception from a bot is blamed on the author's plugin. */
    static Optional<Finding> byBots(
            CheckedMatch run,
            PluginId author,
            Function<Seat, Bot.Level> levels,
            Function<Bot.Level, Optional<Bot<Object>>> bots) {
        return play(run, Check.BOTS, MOST_MOVES_OF_BOTS, seats -> seats.get(0), seat -> {
            Bot.Level level = levels.apply(seat);
            return PluginFault.guard(
                    author,
                    () -> new BotTurn(run.referee, run.position(), seat)
                            .withShortSearch()
                            .ask(bots.apply(level), level));
        });
    }

    private static Optional<Finding> play(
            CheckedMatch run, Check mover, int most, Function<List<Seat>, Seat> who, Function<Seat, Move> what) {
        while (!run.position().status().isOver()) {
            int moves = run.played.size();
            if (moves == most || (mover == Check.BOTS && isLooping(run))) {
                Text detail = Text.of(
                        "check.endless", moves, run.tried.get(moves - 1).move().toString());
                return Optional.of(run.finding(mover == Check.BOTS ? mover : Check.ENDS, detail));
            }
            Seat seat = who.apply(run.position().status().awaited());
            try {
                Move move = what.apply(seat);
                Optional<Finding> finding = run.tryMove(seat, move)
                        .map(refusal -> run.finding(mover, refusal).inMove(move))
                        .or(() -> untruthIn(run));
                if (finding.isPresent()) {
                    return finding;
                }
            } catch (Refusal refusal) {
                return Optional.of(run.finding(mover, refusal));
            }
        }
        return Optional.empty();
    }

    private static boolean isLooping(CheckedMatch run) {
        int moves = run.tried.size();
        return moves > 0
                && moves % LOOP_WINDOW == 0
                && Set.copyOf(run.tried.subList(moves - LOOP_WINDOW, moves)).size() <= FEW_MOVES;
    }

    private static Optional<Finding> untruthIn(CheckedMatch run) {
        Setup setup = run.referee.setup();
        return PluginFault.guard(
                        setup.game().plugin(),
                        () -> setup.game().game().untruths(run.position().state(), setup))
                .stream()
                .findFirst()
                .map(untruth -> run.finding(Check.TRUTH, untruth));
    }
}
