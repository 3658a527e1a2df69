package org.arkush.core.matches;

import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.EndWarning;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;
import org.arkush.engine.setup.ClockOptions;
import org.arkush.engine.setup.ClockOptions.OnTimeout;

/** Decides whether an attempt may be played, and what comes of it. It stores nothing. */
final class MoveJudge {
    private MoveJudge() {}

    /** Returns the move as it was played, or throws a {@link Refusal}. */
    static Played judge(Attempt attempt, Progress progress) {
        int movesMade = progress.position().movesMadeBy(attempt.seat());
        if (attempt.movesMade().orElse(movesMade) != movesMade) {
            throw new Refusal("match.stale");
        } else if (progress.log().size() >= Match.MOST_MOVES && !attempt.move().equals(Move.RESIGN)) {
            throw new Refusal("match.too-long", Match.MOST_MOVES);
        }
        Played played = progress.referee().play(progress.position(), attempt.seat(), attempt.move());
        if (attempt.warn()) {
            EndWarning.of(progress.referee(), progress.position(), attempt.move(), played)
                    .ifPresent(warning -> {
                        throw new HeldBack(warning);
                    });
        }
        return played;
    }

    /** The move that is made for a seat whose time has run out. If none can be made at random, the seat loses. */
    static Played forOverdue(Seat seat, Progress progress) {
        Referee referee = progress.referee();
        Position position = progress.position();
        OnTimeout outcome = ClockOptions.of(referee.setup())
                .onTimeout()
                .valueIn(referee.setup().agreed());
        if (outcome == OnTimeout.RANDOM && progress.log().size() < Match.MOST_MOVES) {
            Played played = position.request()
                    .map(open ->
                            referee.play(position, seat, open.asker().equals(seat) ? Request.WITHDRAW : Request.DENY))
                    .orElseGet(() ->
                            new BotTurn(referee, position, seat).atRandom().played());
            if (!played.move().equals(Move.RESIGN)) {
                return played;
            }
        }
        return referee.replay(position, seat, referee.timeout());
    }
}
