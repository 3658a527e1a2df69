package org.arkush.engine.bots;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;

/** One seat's turn to move, as a computer player gets it: that seat's view and prompts, and dice of its own. */
public final class BotTurn {
    private static final int MOST_TRIES = 200;

    private final Referee referee;
    private final Position position;
    private final Seat seat;

    /**
     * A legal move, and what would come of it.
     *
     * @param fault what the bot threw, or why its own move was refused; this one is then random
     */
    public record Choice(Move move, Played played, Optional<Throwable> fault) {}

    public BotTurn(Referee referee, Position position, Seat seat) {
        this.referee = referee;
        this.position = position;
        this.seat = seat;
    }

    /** The bot's choice, which may be illegal. */
    public Move ask(Bot<Object> bot, Bot.Level level) {
        return bot.choose(referee.view(position, Viewer.at(seat)), level, referee.setup(), prompts(), dice("bot"));
    }

    /** The bot's move if there is a bot and it gives a legal one, and otherwise one at random. */
    public Choice choose(Optional<Bot<Object>> bot, Bot.Level level) {
        try {
            return bot.map(player -> chosen(ask(player, level))).orElseGet(this::atRandom);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
            return inPlaceOf(fault);
        }
    }

    /** A random move for a bot that failed in this way. */
    public Choice inPlaceOf(Throwable fault) {
        Choice random = atRandom();
        return new Choice(random.move(), random.played(), Optional.of(fault));
    }

    /** A legal move from the prompts' suggestions alone, so it serves any game. A seat that has none resigns. */
    public Choice atRandom() {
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

    private Choice chosen(Move move) {
        return new Choice(move, referee.play(position, seat, move), Optional.empty());
    }

    private List<Prompt> prompts() {
        return referee.scene(position, Viewer.at(seat)).prompts();
    }

    private Dice dice(String purpose) {
        return referee.seed().dice(purpose, seat.number(), position.movesMadeBy(seat));
    }
}
