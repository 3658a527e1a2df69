package org.arkush.engine.bots;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;

/** Plays matches between bots. An illegal move is an error here, since a fallback would falsify the figures. */
public record Arena(Catalogue catalogue, Setup setup, List<Player> players) {
    private static final int MOST_MOVES = 100_000;

    /** A finished match. No winners means a draw. */
    public record Bout(MatchRecord record, List<Seat> winners) {}

    /** Plays one game of a series. Series with neighbouring seeds have no games in common. */
    public Bout play(Seed series, int number) {
        Seed seed = Seed.of(series.dice("arena", 0, number).next() >>> 1);
        Referee referee = new Referee(setup, seed);
        Position position = referee.start();
        List<MatchRecord.Line> moves = new ArrayList<>();
        while (!position.status().isOver()) {
            if (moves.size() == MOST_MOVES) {
                throw new Refusal("check.endless", MOST_MOVES);
            }
            Seat seat = position.status().awaited().get(0);
            Played played = choose(new BotTurn(referee, position, seat), seat);
            moves.add(MatchRecord.Line.of(seat, played.move()));
            position = played.position();
        }
        return new Bout(
                new MatchRecord(setup.agreed(), seed, setup.plugins(), players, moves),
                ((Status.Over) position.status()).winners());
    }

    private Played choose(BotTurn turn, Seat seat) {
        Bot.Level level = players.get(seat.number() - 1).bot().orElseThrow();
        BotTurn.Choice choice = turn.choose(catalogue.botFor(setup.game().id(), level), level);
        choice.fault().ifPresent(Throwables::throwIfUnchecked);
        return choice.played();
    }
}
