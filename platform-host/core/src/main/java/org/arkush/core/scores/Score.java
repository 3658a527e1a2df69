package org.arkush.core.scores;

import java.util.List;
import org.arkush.api.Seat;

/** How the matches between two have ended. */
public record Score(int wins, int losses, int draws) {
    static final Score NONE = new Score(0, 0, 0);

    /** One match. In a game for more, two who both lost to a third have settled nothing. */
    static Score of(Seat one, Seat other, List<Seat> winners) {
        boolean won = winners.contains(one);
        boolean lost = winners.contains(other);
        if (won != lost) {
            return won ? new Score(1, 0, 0) : new Score(0, 1, 0);
        }
        return won || winners.isEmpty() ? new Score(0, 0, 1) : NONE;
    }

    Score plus(Score more) {
        return new Score(wins + more.wins, losses + more.losses, draws + more.draws);
    }

    public int played() {
        return wins + losses + draws;
    }
}
