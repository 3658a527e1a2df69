package org.arkush.fiveinarow;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.engine.referee.Position;
import org.arkush.testkit.Positions;

/**
 * A random position in which the side to move has a forced win of exactly so many moves. That is proved apart from the
 * game's own search: with no zones, by trying every move and every reply. The board is small, so that this can be done.
 */
final class Puzzles {
    static final boolean IN_FULL = Boolean.getBoolean("arkush.release");

    private static final int SIDE = 7;

    /** Showing that there is no win takes very long, so a position whose proof outgrows this is no puzzle. */
    private static final int MOST_POSITIONS = 40_000;

    /** A win counts as stopped if none of so many moves is left. */
    private static final int LOOKED_AHEAD = IN_FULL ? 5 : 4;

    private static final Positions GAME = Positions.of("game five-in-a-row", "set size=" + SIDE, "set first=1");

    private final Position position;
    private final long[] stretches;
    private final Map<Asked, Boolean> known = new HashMap<>();
    private final long own;
    private final long other;
    private final int moves;
    private int mostPositions = MOST_POSITIONS;

    private record Asked(long attacker, long defender, int within) {
        /** The usual hash folds each board onto itself, and most of these would then collide. */
        @Override
        public int hashCode() {
            return Long.hashCode((attacker * 0x9E3779B97F4A7C15L + defender) * 0xC2B2AE3D27D4EB4FL) + within;
        }
    }

    private Puzzles(Position position) {
        this.position = position;
        this.stretches = Stream.of(board().stretches().cells)
                .mapToLong(cells -> bitsOf(IntStream.of(cells)))
                .toArray();
        this.own = marksOf(mover());
        this.other = marksOf(mover().opponent());
        this.moves = IntStream.rangeClosed(1, 5)
                .filter(within -> wins(own, other, within))
                .filter(within -> known.size() < MOST_POSITIONS)
                .findFirst()
                .orElse(0);
        this.mostPositions = Integer.MAX_VALUE;
    }

    static Stream<Puzzles> generated(int count) {
        return IntStream.iterate(1, seed -> seed + 1)
                .mapToObj(seed -> GAME.atRandom(16 + seed % 9, seed))
                .filter(position -> !position.status().isOver())
                .map(Puzzles::new)
                .filter(puzzle -> puzzle.moves >= 3)
                .limit(count);
    }

    Board board() {
        return Positions.in(position, Board.class);
    }

    Seat mover() {
        return position.status().awaited().get(0);
    }

    int moves() {
        return moves;
    }

    boolean winsAfter(int cell) {
        return cell >= 0 && winsAgainstAll(own | (1L << cell), other, moves - 1);
    }

    /** If the other side were to move, and had no threat of its own to win with or to gain time by. */
    boolean canBeStopped() {
        return gaps(other, own, 2) == 0 && IntStream.range(0, SIDE * SIDE).anyMatch(this::isStoppedBy);
    }

    boolean isStoppedBy(int cell) {
        return ((own | other) & (1L << cell)) == 0 && !wins(own, other | (1L << cell), LOOKED_AHEAD);
    }

    private boolean wins(long attacker, long defender, int within) {
        if (within == 1 || gaps(attacker, defender, 1) != 0) {
            return gaps(attacker, defender, 1) != 0;
        }
        Asked key = new Asked(attacker, defender, within);
        if (known.size() >= mostPositions) {
            return false;
        } else if (!known.containsKey(key)) {
            long blocks = gaps(defender, attacker, 1);
            long left = blocks == 0 ? gaps(attacker, defender, within) : blocks;
            while (left != 0 && !winsAgainstAll(attacker | Long.lowestOneBit(left), defender, within - 1)) {
                left &= left - 1;
            }
            known.put(key, left != 0);
        }
        return known.get(key);
    }

    /** A pass is tried first, since no mark can do the defender more harm. */
    private boolean winsAgainstAll(long attacker, long defender, int within) {
        if (gaps(defender, attacker, 1) != 0 || !wins(attacker, defender, within)) {
            return false;
        }
        long left = ((1L << (SIDE * SIDE)) - 1) & ~(attacker | defender);
        while (left != 0 && wins(attacker, defender | Long.lowestOneBit(left), within)) {
            left &= left - 1;
        }
        return left == 0;
    }

    private long gaps(long marks, long blocks, int most) {
        long gaps = 0;
        for (long stretch : stretches) {
            gaps |= (stretch & blocks) == 0 && Long.bitCount(stretch & ~marks) <= most ? stretch & ~marks : 0;
        }
        return gaps;
    }

    private long marksOf(Seat side) {
        return bitsOf(
                IntStream.range(0, SIDE * SIDE).filter(cell -> board().marks().at(cell) == side.number()));
    }

    private static long bitsOf(IntStream cells) {
        return cells.mapToLong(cell -> 1L << cell).sum();
    }

    @Override
    public String toString() {
        return mover() + " wins in " + moves + " on " + board().marks();
    }
}
