package org.arkush.core.scores;

import java.util.List;
import org.arkush.api.Seat;

/** One player's wins, losses and draws against another. */
public record Score(int wins, int losses, int draws) {
    static final Score NONE = new Score(0, 0, 0);

    /** The result of one match. If both lost to a third player, it counts for neither. */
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
