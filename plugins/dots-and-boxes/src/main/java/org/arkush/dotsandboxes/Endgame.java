package org.arkush.dotsandboxes;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.open.ListedMove;

/** Works a match of two out to its end by alpha-beta: exactly if it can, and else with no sacrifice before one is forced. */
final class Endgame {
    private static final int ALWAYS_EXACT_FROM = 20;

    /** With more lines than these that give nothing away, the exact search and the rough one are not even tried. */
    private static final int SAFE_LINES_FOR_EXACT = 12;

    private static final int SAFE_LINES_FOR_ROUGH = 22;

    /** How many lines each may look at. */
    private static final int STEPS = 24_000_000;

    private static final int SLOTS = 1 << 18;

    private final List<ListedMove> free;
    private final Chains chains;

    /** What is known of the latest positions' margins. */
    private final long[] keys = new long[SLOTS];

    private final short[] least = new short[SLOTS];
    private final short[] most = new short[SLOTS];

    private boolean exact;
    private long stepsLeft;

    Endgame(Field field) {
        this.free = field.free();
        this.chains = new Chains(field);
    }

    List<ListedMove> best() {
        int[] plausible = chains.worthTrying(false);
        int safe = chains.safeLines();
        int line = chains.worthTrying(true).length == 1 ? plausible[0] : -1;
        if (line < 0 && (safe <= SAFE_LINES_FOR_EXACT || free.size() <= ALWAYS_EXACT_FROM)) {
            line = solve(true);
        }
        if (line < 0 && safe <= SAFE_LINES_FOR_ROUGH) {
            line = solve(false);
        }
        return line >= 0
                ? List.of(free.get(line))
                : IntStream.of(plausible).mapToObj(free::get).toList();
    }

    /** The best line, or -1 if the steps run out. */
    private int solve(boolean exactly) {
        exact = exactly;
        stepsLeft = free.size() <= ALWAYS_EXACT_FROM ? Long.MAX_VALUE : STEPS;
        Arrays.fill(keys, 0);
        int best = -1;
        int margin = -chains.boxesLeft() - 1;
        for (int line : chains.worthTrying(exact)) {
            int after = marginAfter(line, margin, chains.boxesLeft() + 1);
            if (after > margin) {
                best = line;
                margin = after;
            }
        }
        return stepsLeft < 0 ? -1 : best;
    }

    private int marginAfter(int line, int floor, int ceiling) {
        int closed = chains.draw(line);
        int margin = closed > 0 ? closed + margin(floor - closed, ceiling - closed) : -margin(-ceiling, -floor);
        chains.rubOut(line);
        return margin;
    }

    /** By how many of the open boxes the player to move comes out ahead. Outside the two bounds it is only a bound itself. */
    private int margin(int floor, int ceiling) {
        long key = chains.hash();
        int slot = (int) (key & (SLOTS - 1));
        int low = keys[slot] == key ? least[slot] : -chains.boxesLeft();
        int high = keys[slot] == key ? most[slot] : chains.boxesLeft();
        if (low == high || low >= ceiling || stepsLeft < 0) {
            return low;
        } else if (high <= floor) {
            return high;
        }
        stepsLeft -= free.size();
        int best = -chains.boxesLeft();
        for (int line : chains.worthTrying(exact)) {
            best = Math.max(best, marginAfter(line, Math.max(floor, best), ceiling));
            if (best >= Math.min(ceiling, high)) {
                break;
            }
        }
        keys[slot] = key;
        least[slot] = (short) (best > floor ? best : low);
        most[slot] = (short) (best < ceiling ? best : high);
        return best;
    }
}
