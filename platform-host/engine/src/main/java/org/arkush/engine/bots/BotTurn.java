package org.arkush.engine.bots;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;

/** One seat's turn to move, as a computer player gets it: that seat's view and prompts, and dice of its own. */
public final class BotTurn {
    private static final int MOST_TRIES = 200;

    private final Referee referee;
    private final Position position;
    private final Seat seat;

    public BotTurn(Referee referee, Position position, Seat seat) {
        this.referee = referee;
        this.position = position;
        this.seat = seat;
    }

    /** The bot's choice, which may be illegal. */
    public Move ask(Bot<Object> bot, Bot.Level level) {
        return bot.choose(referee.view(position, Viewer.at(seat)), level, referee.setup(), prompts(), dice("bot"));
    }

    /** A legal move from the prompts' suggestions alone, so it serves any game. A seat that has none resigns. */
    public Move atRandom() {
        List<Prompt> prompts = prompts();
        Dice dice = dice("random");
        for (int tries = 0; tries < MOST_TRIES && !prompts.isEmpty(); tries++) {
            Move move = referee.suggest(dice.pick(prompts), dice);
            if (isLegal(move)) {
                return move;
            }
        }
        return Move.RESIGN;
    }

    public boolean isLegal(Move move) {
        try {
            referee.play(position, seat, move);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }

    private List<Prompt> prompts() {
        return referee.scene(position, Viewer.at(seat)).prompts();
    }

    private Dice dice(String purpose) {
        return referee.seed().dice(purpose, seat.number(), position.movesMadeBy(seat));
    }
}
