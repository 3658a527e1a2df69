package org.arkush.fiveinarow;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.arkush.api.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A threat-space search, which finds forced wins and defences against them. A move can force a win only if it would win
 * against a pass. The proof of that win has a relevance zone: the cells where one more defending mark could spoil it.
 * Only replies in that zone are searched.
 */
final class ThreatSpaceSearch {
    /** The search depth, counted in the winner's moves. */
    private static final int MAX_DEPTH = 5;

    /** How many marks may be tried while looking for a win, and then while looking for a defence. */
    private static final int STEPS_TO_WIN = 250_000;

    private static final int STEPS_TO_DEFEND = 250_000;

    /** A defender's stretch that lacks more marks than this is assumed not to affect a proof. */
    private static final int COUNTER_THREAT = 3;

    private final SearchBoard position;

    /** A transposition table of positions with no win. The key combines the position's hash, the side and the depth. */
    private final long[] failures = new long[1 << 16];

    private int limit;
    private int lastWinningCell;

    ThreatSpaceSearch(Board board) {
        this.position = new SearchBoard(board);
    }

    /**
     * The first move of the shortest forced win. Failing that, the moves that delay a forced loss longest. Empty if
     * neither is found.
     */
    BitSet bestFor(Seat mover) {
        int side = mover.number() - 1;
        limit = position.marksTried() + STEPS_TO_WIN;
        for (int moves = 1; moves <= MAX_DEPTH; moves++) {
            if (attack(side, moves, 0) != null) {
                return only(lastWinningCell);
            }
        }
        limit = position.marksTried() + STEPS_TO_DEFEND;
        BitSet safe = new BitSet();
        for (int moves = 1; moves <= MAX_DEPTH; moves++) {
            BitSet zone = attack(1 - side, moves, 1);
            if (zone != null) {
                if (!safe.isEmpty()) {
                    zone.and(safe);
                }
                BitSet stillSafe = defences(side, moves, zone);
                if (stillSafe.isEmpty()) {
                    break;
                }
                safe = stillSafe;
            }
        }
        // Prefer a quiet move: a counter-threat may only push the loss beyond the search horizon, and can be made
        // later.
        BitSet quiet = (BitSet) safe.clone();
        quiet.andNot(position.gaps(side, 2));
        return quiet.isEmpty() ? safe : quiet;
    }

    /**
     * The cells that leave the opponent no win within this many moves. If the steps run out before one is found, all
     * that are not yet refuted.
     */
    private BitSet defences(int side, int moves, BitSet cells) {
        BitSet defences = new BitSet();
        int[] likeliest = position.gapsInOrder(1 - side, SearchBoard.MAX_LACKING, 1);
        for (int cell : IntStream.concat(IntStream.of(likeliest), cells.stream())
                .distinct()
                .toArray()) {
            if (cells.get(cell)) {
                position.put(cell, side);
                BitSet zone = attack(1 - side, moves, 1);
                position.undo(cell, side);
                if (zone != null) {
                    cells.and(zone);
                } else if (position.marksTried() < limit) {
                    defences.set(cell);
                }
            }
        }
        return defences.isEmpty() && position.marksTried() >= limit ? cells : defences;
    }

    /**
     * The relevance zone of a win within this many moves for the side to move, or null if none is found.
     *
     * @param freeReplies how many unforced moves the defender has had
     */
    private @Nullable BitSet attack(int side, int moves, int freeReplies) {
        BitSet wins = position.gaps(side, 1);
        if (!wins.isEmpty()) {
            lastWinningCell = wins.nextSetBit(0);
            return only(lastWinningCell);
        }
        long key = position.hash() + 2L * moves + side;
        int slot = (int) (key & (failures.length - 1));
        if (moves == 1 || position.marksTried() >= limit || failures[slot] == key) {
            return null;
        }
        for (int cell : candidates(side, moves)) {
            position.put(cell, side);
            BitSet zone = defend(side, moves - 1, freeReplies);
            position.undo(cell, side);
            if (zone != null) {
                zone.set(cell);
                zone.or(position.gaps(1 - side, Math.min(COUNTER_THREAT, 1 + freeReplies)));
                lastWinningCell = cell;
                return zone;
            }
        }
        failures[slot] = position.marksTried() < limit ? key : failures[slot];
        return null;
    }

    private int[] candidates(int side, int moves) {
        BitSet blocks = position.gaps(1 - side, 1);
        if (!blocks.isEmpty()) {
            return blocks.cardinality() > 1 ? new int[0] : blocks.stream().toArray();
        }
        // It takes two threats at once to win.
        int minStretches = moves == 2 || (moves == 3 && position.count(side, 2) == 0) ? 2 : 1;
        return position.gapsInOrder(side, Math.min(moves, SearchBoard.MAX_LACKING), minStretches);
    }

    /** Like {@link #attack}, but with the defender to move. */
    private @Nullable BitSet defend(int side, int moves, int freeReplies) {
        BitSet threats = position.gaps(side, 1);
        if (threats.cardinality() > 1) {
            return threats;
        } else if (moves == 1) {
            return null;
        }
        int taken = threats.isEmpty() ? freeReplies + 1 : freeReplies;
        BitSet zone = threats.isEmpty() ? attack(side, moves, taken) : threats;
        if (zone == null) {
            return null;
        }
        BitSet replies = (BitSet) zone.clone();
        // The cell that the attacker would take next is the likeliest to stop it.
        for (int cell = threats.isEmpty() ? lastWinningCell : replies.nextSetBit(0);
                cell >= 0;
                cell = replies.nextSetBit(0)) {
            position.put(cell, 1 - side);
            BitSet after = attack(side, moves, taken);
            position.undo(cell, 1 - side);
            if (after == null) {
                return null;
            }
            zone.or(after);
            replies.and(after);
        }
        return zone;
    }

    private static BitSet only(int cell) {
        BitSet cells = new BitSet();
        cells.set(cell);
        return cells;
    }
}
