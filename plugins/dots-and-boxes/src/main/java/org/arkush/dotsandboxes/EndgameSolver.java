package org.arkush.dotsandboxes;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.open.ListedMove;

/**
 * Solves a two-player endgame by alpha-beta search. If the exact search is too large, an approximate one is tried,
 * which sacrifices boxes only when no safe line is left.
 */
final class EndgameSolver {
    private static final int ALWAYS_EXACT_FROM = 20;

    /** Each search is skipped when there are more safe lines than its limit. */
    private static final int SAFE_LINES_FOR_EXACT = 12;

    private static final int SAFE_LINES_FOR_APPROXIMATE = 22;

    /** How many lines each search may examine. */
    private static final int MAX_STEPS = 24_000_000;

    private static final int TABLE_SIZE = 1 << 18;

    private final List<ListedMove> free;
    private final ChainBoard chains;

    /** A transposition table: position hashes, with lower and upper bounds on their margins. */
    private final long[] keys = new long[TABLE_SIZE];

    private final short[] lowerBounds = new short[TABLE_SIZE];
    private final short[] upperBounds = new short[TABLE_SIZE];

    private boolean exact;
    private long stepsLeft;

    EndgameSolver(Field field) {
        this.free = field.free();
        this.chains = new ChainBoard(field);
    }

    List<ListedMove> best() {
        int[] plausible = chains.candidates(false);
        int safe = chains.safeLines();
        int line = chains.candidates(true).length == 1 ? plausible[0] : -1;
        if (line < 0 && (safe <= SAFE_LINES_FOR_EXACT || free.size() <= ALWAYS_EXACT_FROM)) {
            line = solve(true);
        }
        if (line < 0 && safe <= SAFE_LINES_FOR_APPROXIMATE) {
            line = solve(false);
        }
        return line >= 0
                ? List.of(free.get(line))
                : IntStream.of(plausible).mapToObj(free::get).toList();
    }

    /** The best line, or -1 if the search runs out of steps. */
    private int solve(boolean exactly) {
        exact = exactly;
        stepsLeft = free.size() <= ALWAYS_EXACT_FROM ? Long.MAX_VALUE : MAX_STEPS;
        Arrays.fill(keys, 0);
        int best = -1;
        int margin = -chains.boxesLeft() - 1;
        for (int line : chains.candidates(exact)) {
            int after = marginAfter(line, margin, chains.boxesLeft() + 1);
            if (after > margin) {
                best = line;
                margin = after;
            }
        }
        return stepsLeft < 0 ? -1 : best;
    }

    private int marginAfter(int line, int alpha, int beta) {
        int closed = chains.draw(line);
        int margin = closed > 0 ? closed + margin(alpha - closed, beta - closed) : -margin(-beta, -alpha);
        chains.undo(line);
        return margin;
    }

    /**
     * By how many of the open boxes the player to move comes out ahead. A result outside the window from alpha to beta
     * is only a bound.
     */
    private int margin(int alpha, int beta) {
        long key = chains.hash();
        int slot = (int) (key & (TABLE_SIZE - 1));
        int low = keys[slot] == key ? lowerBounds[slot] : -chains.boxesLeft();
        int high = keys[slot] == key ? upperBounds[slot] : chains.boxesLeft();
        if (low == high || low >= beta || stepsLeft < 0) {
            return low;
        } else if (high <= alpha) {
            return high;
        }
        stepsLeft -= free.size();
        int best = -chains.boxesLeft();
        for (int line : chains.candidates(exact)) {
            best = Math.max(best, marginAfter(line, Math.max(alpha, best), beta));
            if (best >= Math.min(beta, high)) {
                break;
            }
        }
        keys[slot] = key;
        lowerBounds[slot] = (short) (best > alpha ? best : low);
        upperBounds[slot] = (short) (best < beta ? best : high);
        return best;
    }
}
