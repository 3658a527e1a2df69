package org.arkush.fiveinarow;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.arkush.api.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Finds forced wins, and the ways to stop one. A move can force a win only if it would win against a pass, and that
 * proof has a zone: the cells where one more mark of the defender's could spoil it. Only replies there need a look.
 */
final class Forcing {
    /** In the winner's own moves. */
    private static final int LONGEST_WIN = 5;

    /** How many marks may be tried in attack, and then in defence. */
    private static final int STEPS_TO_WIN = 250_000;

    private static final int STEPS_TO_DEFEND = 250_000;

    /** A defender's stretch that lacks more than this is taken to be no danger to a proof. */
    private static final int COUNTER_THREAT = 3;

    private final Slate slate;

    /** The latest positions that had no win, each under its hash, side and number of moves. */
    private final long[] failures = new long[1 << 16];

    private int limit;
    private int lastWinningCell;

    Forcing(Board board) {
        this.slate = new Slate(board);
    }

    /** The first cell of the shortest win; or else those that put off a loss the longest; or else none. */
    BitSet bestFor(Seat mover) {
        int side = mover.number() - 1;
        limit = slate.marksTried() + STEPS_TO_WIN;
        for (int moves = 1; moves <= LONGEST_WIN; moves++) {
            if (attack(side, moves, 0) != null) {
                return only(lastWinningCell);
            }
        }
        limit = slate.marksTried() + STEPS_TO_DEFEND;
        BitSet safe = new BitSet();
        for (int moves = 1; moves <= LONGEST_WIN; moves++) {
            BitSet zone = attack(1 - side, moves, 1);
            if (zone != null) {
                if (!safe.isEmpty()) {
                    zone.and(safe);
                }
                BitSet stillSafe = stopping(side, moves, zone);
                if (stillSafe.isEmpty()) {
                    break;
                }
                safe = stillSafe;
            }
        }
        // A threat of one's own may only push the loss out of sight, and can still be made later.
        BitSet quiet = (BitSet) safe.clone();
        quiet.andNot(slate.gaps(side, 2));
        return quiet.isEmpty() ? safe : quiet;
    }

    /** Those of the cells after which the other side has no win in so many moves, as far as there are steps to tell. */
    private BitSet stopping(int side, int moves, BitSet cells) {
        BitSet stopping = new BitSet();
        int[] likeliest = slate.gapsInOrder(1 - side, Slate.MOST_LACKING, 1);
        for (int cell : IntStream.concat(IntStream.of(likeliest), cells.stream())
                .distinct()
                .toArray()) {
            if (cells.get(cell)) {
                slate.put(cell, side);
                BitSet zone = attack(1 - side, moves, 1);
                slate.rubOut(cell, side);
                if (zone != null) {
                    cells.and(zone);
                } else if (slate.marksTried() < limit) {
                    stopping.set(cell);
                }
            }
        }
        return stopping.isEmpty() && slate.marksTried() >= limit ? cells : stopping;
    }

    /** The zone of a win in so many moves for the side to move. The defender has had so many moves that were not forced. */
    private @Nullable BitSet attack(int side, int moves, int liberties) {
        BitSet wins = slate.gaps(side, 1);
        if (!wins.isEmpty()) {
            lastWinningCell = wins.nextSetBit(0);
            return only(lastWinningCell);
        }
        long key = slate.hash() + 2L * moves + side;
        int slot = (int) (key & (failures.length - 1));
        if (moves == 1 || slate.marksTried() >= limit || failures[slot] == key) {
            return null;
        }
        for (int cell : candidates(side, moves)) {
            slate.put(cell, side);
            BitSet zone = defend(side, moves - 1, liberties);
            slate.rubOut(cell, side);
            if (zone != null) {
                zone.set(cell);
                zone.or(slate.gaps(1 - side, Math.min(COUNTER_THREAT, 1 + liberties)));
                lastWinningCell = cell;
                return zone;
            }
        }
        failures[slot] = slate.marksTried() < limit ? key : failures[slot];
        return null;
    }

    private int[] candidates(int side, int moves) {
        BitSet blocks = slate.gaps(1 - side, 1);
        if (!blocks.isEmpty()) {
            return blocks.cardinality() > 1 ? new int[0] : blocks.stream().toArray();
        }
        // It takes two threats at once to win.
        int fewestStretches = moves == 2 || (moves == 3 && slate.count(side, 2) == 0) ? 2 : 1;
        return slate.gapsInOrder(side, Math.min(moves, Slate.MOST_LACKING), fewestStretches);
    }

    /** The same with the defender to move. */
    private @Nullable BitSet defend(int side, int moves, int liberties) {
        BitSet threats = slate.gaps(side, 1);
        if (threats.cardinality() > 1) {
            return threats;
        } else if (moves == 1) {
            return null;
        }
        int taken = threats.isEmpty() ? liberties + 1 : liberties;
        BitSet zone = threats.isEmpty() ? attack(side, moves, taken) : threats;
        if (zone == null) {
            return null;
        }
        BitSet replies = (BitSet) zone.clone();
        // The cell that the attacker would take next is the likeliest to stop it.
        for (int cell = threats.isEmpty() ? lastWinningCell : replies.nextSetBit(0);
                cell >= 0;
                cell = replies.nextSetBit(0)) {
            slate.put(cell, 1 - side);
            BitSet after = attack(side, moves, taken);
            slate.rubOut(cell, 1 - side);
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
