package org.arkush.core.matches;

import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.engine.referee.EndWarning;
import org.arkush.engine.referee.Played;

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
}
