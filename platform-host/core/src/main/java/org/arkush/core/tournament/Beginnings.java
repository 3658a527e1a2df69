package org.arkush.core.tournament;

import java.util.HashMap;
import java.util.Map;

/** Who has begun how often, so that this can be evened out. */
final class Beginnings {
    /** For each member, the matches begun less the matches not begun. */
    private final Map<Integer, Integer> balance = new HashMap<>();

    /** 1 for a member who began their latest match, and -1 for one who did not. */
    private final Map<Integer, Integer> latest = new HashMap<>();

    Beginnings(Meeting meeting) {
        meeting.boards().filter(board -> !board.isBye()).forEach(board -> {
            note(board.members().get(0), 1);
            note(board.members().get(1), -1);
        });
    }

    /** The one who has begun less begins, or else the one who did not begin last time, or else the first named. */
    Board seat(int one, int other) {
        return leaning(one) <= leaning(other) ? Board.between(one, other) : Board.between(other, one);
    }

    /** If both are due the same seat, how far the one who does not get it is out of balance already. */
    int clash(int one, int other) {
        int first = balance.getOrDefault(one, 0);
        int second = balance.getOrDefault(other, 0);
        return first * second > 0 ? Math.min(Math.abs(first), Math.abs(second)) : 0;
    }

    private int leaning(int member) {
        return 3 * balance.getOrDefault(member, 0) + latest.getOrDefault(member, 0);
    }

    private void note(int member, int step) {
        if (member != Board.COMPUTER) {
            balance.merge(member, step, Integer::sum);
            latest.put(member, step);
        }
    }
}
