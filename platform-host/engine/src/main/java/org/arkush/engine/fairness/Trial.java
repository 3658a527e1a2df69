package org.arkush.engine.fairness;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Games of one set-up between equal bots, in which the seats take turns to move first. */
public final class Trial {
    /** A game that is still going after this many moves counts as one that never ends. */
    public static final int MOST_MOVES = 3_000;

    private static final Bot.Level LEVEL = Bot.Level.NORMAL;

    private final List<Setup> byFirst;
    private final Optional<Bot<Object>> bot;
    private final Seed series;

    /**
     * How a game went.
     *
     * @param end empty if it was stopped, or a seat had no move
     */
    public record Result(Seat first, int moves, Optional<Status.Over> end) {
        boolean isWonBy(Seat seat) {
            return end.filter(over -> over.winners().contains(seat)).isPresent();
        }
    }

    /** Bots have no time limit here, so only one from the game's own plugin is used. */
    public Trial(Setup setup, Seed series) {
        this.byFirst = setup.seats().stream()
                .map(seat -> setup.with(Setting.FIRST, Integer.toString(seat.number())))
                .toList();
        this.bot = setup.ownBotFor(LEVEL);
        this.series = series;
    }

    public List<Seat> seats() {
        return byFirst.get(0).seats();
    }

    /** Plays the game with this number, from 0. */
    public Result play(int number) {
        Game game = new Game(number);
        while (!game.isDone()) {
            game.move();
        }
        return game.result();
    }

    /** A game in progress. */
    final class Game {
        private final Referee referee;
        private Position position;
        private int moves;
        private boolean stuck;

        Game(int number) {
            this.referee = new Referee(
                    byFirst.get(number % byFirst.size()),
                    Seed.of(series.dice("fairness", 0, number).next() >>> 1));
            this.position = referee.start();
        }

        /** Makes one move, and returns how many steps that took. */
        long move() {
            BotTurn turn =
                    new BotTurn(referee, position, position.status().awaited().get(0));
            BotTurn.Choice choice = turn.choose(bot, LEVEL);
            stuck = choice.move().equals(Move.RESIGN);
            position = stuck ? position : choice.played().position();
            moves++;
            return turn.steps();
        }

        boolean isDone() {
            return position.status().isOver() || stuck || moves == MOST_MOVES;
        }

        Result result() {
            return new Result(
                    referee.first(),
                    moves,
                    position.status() instanceof Status.Over end ? Optional.of(end) : Optional.empty());
        }
    }
}
