package org.arkush.core.tournament;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.arkush.core.tournament.Matching.Pair;

/**
 * Looks ahead in a small Swiss, where a round that is sound in itself can force a repeat later. After three rounds, six
 * members may be left as two threes who have only one another to meet.
 */
final class Foresight {
    /** A larger field has more than twice as many members as any Swiss has rounds, and then a round always exists. */
    private static final int MOST_PLACES = 40;

    private static final int MOST_STEPS = 200_000;

    private final int places;
    private final boolean[][] taken;
    private final List<Pair> chosen = new ArrayList<>();
    private int steps;

    private Foresight(Encounters met, List<Pair> more) {
        this.places = met.places();
        this.taken = new boolean[places][places];
        for (int high = 0; high < places; high++) {
            for (int low = high + 1; low < places; low++) {
                taken[high][low] = met.between(high, low) > 0 || more.contains(new Pair(high, low));
            }
        }
    }

    /** The wanted round, unless it would force a repeat in the rounds that are left and another is found that does not. */
    static List<Pair> orBetter(List<Pair> wanted, Encounters met, int roundsLeft) {
        if (met.places() > MOST_PLACES) {
            return wanted;
        }
        for (int rounds = Math.min(roundsLeft, met.places() - 1); rounds > 1; rounds--) {
            if (new Foresight(met, wanted).fills(rounds - 1, new BitSet())) {
                return wanted;
            }
            Foresight other = new Foresight(met, List.of());
            if (other.fills(rounds, new BitSet())) {
                return other.chosen.subList(0, wanted.size());
            }
        }
        return wanted;
    }

    /** Completes a round in which these are paired already, and the rounds after it. Neighbours are tried first. */
    private boolean fills(int rounds, BitSet paired) {
        int high = paired.nextClearBit(0);
        if (high == places) {
            return rounds == 1 || fills(rounds - 1, new BitSet());
        }
        for (int low = high + 1; low < places && steps < MOST_STEPS; low++) {
            if (!paired.get(low) && !taken[high][low]) {
                steps++;
                mark(high, low, paired, true);
                chosen.add(new Pair(high, low));
                if (fills(rounds, paired)) {
                    return true;
                }
                chosen.remove(chosen.size() - 1);
                mark(high, low, paired, false);
            }
        }
        return false;
    }

    private void mark(int high, int low, BitSet paired, boolean used) {
        taken[high][low] = used;
        paired.set(high, used);
        paired.set(low, used);
    }
}
