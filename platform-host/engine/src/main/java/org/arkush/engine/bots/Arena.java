package org.arkush.engine.bots;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;

/** Plays matches between bots. An illegal move is an error here, since a fallback would falsify the figures. */
public record Arena(Setup setup, List<Player> players, int mostMoves) {
    /** A match, and how it stood at its end or when it was stopped. */
    public record Result(MatchRecord record, Status status) {}

    /** Plays one game of a series. Series with neighbouring seeds have no games in common. */
    public Result play(Seed series, int number) {
        Seed seed = Seed.of(series.dice("arena", 0, number).next() >>> 1);
        Referee referee = new Referee(setup, seed);
        Position position = referee.start();
        List<MatchRecord.Line> moves = new ArrayList<>();
        while (!position.status().isOver() && moves.size() < mostMoves) {
            Seat seat = position.status().awaited().get(0);
            Played played = choose(new BotTurn(referee, position, seat), seat);
            moves.add(MatchRecord.Line.of(seat, played.move()));
            position = played.position();
        }
        return new Result(new MatchRecord(setup.agreed(), seed, setup.plugins(), players, moves), position.status());
    }

    private Played choose(BotTurn turn, Seat seat) {
        Bot.Level level = players.get(seat.number() - 1).bot().orElseThrow();
        BotTurn.Choice choice = turn.choose(setup.botFor(level), level);
        choice.fault().ifPresent(Throwables::throwIfUnchecked);
        return choice.played();
    }
}
