package org.arkush.engine.checks;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;

/** Plays a match to its end, and says what went wrong on the way. */
final class PlayOut {
    static final int MOST_MOVES = 20_000;

    private PlayOut() {}

    /** By the prompts' suggestions alone. */
    static Optional<Finding> atRandom(Run run) {
        Dice dice = run.referee.seed().dice("check", 0, 0);
        return play(run, Check.PROMPTS, seats -> dice.pick(seats), seat -> {
            List<Prompt> prompts = run.scene(run.position(), Optional.of(seat)).prompts();
            if (prompts.isEmpty()) {
                throw new Refusal("check.no-prompt", seat);
            }
            return run.referee.suggest(dice.pick(prompts), dice);
        });
    }

    static Optional<Finding> byBot(Run run, PluginId author, Bot<Object> bot, Bot.Level level) {
        return play(
                run,
                Check.BOTS,
                seats -> seats.get(0),
                seat -> PluginFault.guard(
                        author, () -> new BotTurn(run.referee, run.position(), seat).ask(bot, level)));
    }

    private static Optional<Finding> play(
            Run run, Check mover, Function<List<Seat>, Seat> who, Function<Seat, Move> what) {
        while (!run.position().status().isOver()) {
            if (run.played.size() == MOST_MOVES) {
                return Optional.of(run.finding(Check.ENDS, Text.of("check.endless", MOST_MOVES)));
            }
            Seat seat = who.apply(run.position().status().awaited());
            try {
                Move move = what.apply(seat);
                Optional<Refusal> refusal = run.refusalOf(seat, move);
                if (refusal.isPresent()) {
                    return Optional.of(
                            run.finding(mover, Text.of("check.refused", move.toString(), Causes.of(refusal.get()))));
                }
            } catch (Refusal refusal) {
                return Optional.of(run.finding(mover, Causes.of(refusal)));
            }
        }
        return Optional.empty();
    }
}
