package org.arkush.noughtsandcrosses;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.arkush.api.Immutables;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenMatch;

/**
 * Solves four in a row with gravity by alpha-beta search on bitboards. The bits run column by column from the bottom
 * up, with a spare bit above each column. A result is 1 if the player to move wins, 0 for a draw and -1 for a loss.
 */
final class FourInARowSolver {
    static final int LINE = 4;

    private static final int MAX_EMPTY_CELLS = 30;
    private static final int SURE_FROM_EMPTY_CELLS = 28;
    private static final int STEPS_TO_TRY = 1_000_000;
    private static final int STEPS_TO_BE_SURE = 8_000_000;
    private static final int TABLE_BITS = 19;

    private final int bitsPerColumn;
    private final long bottom;
    private final long all;

    /** A bit mask for each column, from the middle outwards. */
    private final long[] columns;

    /** A transposition table: position keys, with lower and upper bounds on their results. */
    private final long[] keys = new long[1 << TABLE_BITS];

    private final byte[] lowerBounds = new byte[keys.length];
    private final byte[] upperBounds = new byte[keys.length];

    private int stepsLeft;

    private FourInARowSolver(Grid grid, int steps) {
        this.bitsPerColumn = grid.height() + 1;
        this.bottom = IntStream.range(0, grid.width())
                .mapToLong(column -> 1L << (column * bitsPerColumn))
                .sum();
        this.all = bottom * ((1L << grid.height()) - 1);
        this.columns = IntStream.range(0, grid.width())
                .boxed()
                .sorted(comparingInt(column -> Math.abs(2 * column + 1 - grid.width())))
                .mapToLong(column -> ((1L << grid.height()) - 1) << (column * bitsPerColumn))
                .toArray();
        this.stepsLeft = steps;
    }

    /**
     * A winning move, or else the moves that draw. Empty if the position is too large to solve, or if every move loses.
     */
    static List<ListedMove> best(OpenMatch match, List<ListedMove> open) {
        Grid grid = match.paper().grid();
        int empty = grid.area() - match.made().size();
        if (grid.width() * (grid.height() + 1) >= Long.SIZE || empty > MAX_EMPTY_CELLS || match.movesLeft() > 1) {
            return List.of();
        }
        FourInARowSolver solver =
                new FourInARowSolver(grid, empty > SURE_FROM_EMPTY_CELLS ? STEPS_TO_TRY : STEPS_TO_BE_SURE);
        long marked = 0;
        long own = 0;
        for (OpenMatch.Made made : match.made()) {
            marked |= solver.bitOf(made.move());
            own |= made.side().equals(match.sideOf(match.mover())) ? solver.bitOf(made.move()) : 0;
        }
        return solver.bestOf(open, own, marked);
    }

    private List<ListedMove> bestOf(List<ListedMove> open, long own, long marked) {
        List<ListedMove> atOnce = Immutables.only(open, move -> (bitOf(move) & threats(own, marked)) != 0);
        if (!atOnce.isEmpty()) {
            return atOnce;
        }
        long[] moves = orderedMoves(own, marked);
        for (long move : moves) {
            if (negamax(own ^ marked, marked | move, -1) < 0 && stepsLeft > 0) {
                return Immutables.only(open, each -> bitOf(each) == move);
            }
        }
        stepsLeft = Math.min(stepsLeft, STEPS_TO_TRY);
        long drawing = LongStream.of(moves)
                .filter(move -> negamax(own ^ marked, marked | move, 0) <= 0 && stepsLeft > 0)
                .sum();
        return Immutables.only(open, each -> (bitOf(each) & drawing) != 0);
    }

    /**
     * A null-window search: it tells only whether the result is above {@code alpha}. The player to move must have no
     * immediate win.
     */
    private int negamax(long own, long marked, int alpha) {
        long key = own + marked;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
        int low = keys[slot] == key ? lowerBounds[slot] : -1;
        int high = keys[slot] == key ? upperBounds[slot] : 1;
        if (marked == all || stepsLeft <= 0) {
            return 0;
        } else if (low > alpha || high <= alpha) {
            return low > alpha ? low : high;
        }
        stepsLeft--;
        int best = -1;
        for (long move : orderedMoves(own, marked)) {
            best = Math.max(best, -negamax(own ^ marked, marked | move, -alpha - 1));
            if (best > alpha) {
                break;
            }
        }
        keys[slot] = key;
        lowerBounds[slot] = (byte) (best > alpha ? best : low);
        upperBounds[slot] = (byte) (best > alpha ? high : best);
        return best;
    }

    /** The moves that do not lose at once, with those that make the most threats first. */
    private long[] orderedMoves(long own, long marked) {
        long dangers = threats(own ^ marked, marked);
        long open = (marked + bottom) & all;
        long blocks = open & dangers;
        long safe = (blocks == 0 ? open : Long.bitCount(blocks) == 1 ? blocks : 0) & ~(dangers >> 1);
        long[] moves = new long[Long.bitCount(safe)];
        int[] worths = new int[moves.length];
        int size = 0;
        for (long column : columns) {
            long move = safe & column;
            if (move != 0) {
                int worth = moves.length == 1 ? 0 : Long.bitCount(threats(own | move, marked));
                int place = size++;
                for (; place > 0 && worths[place - 1] < worth; place--) {
                    moves[place] = moves[place - 1];
                    worths[place] = worths[place - 1];
                }
                moves[place] = move;
                worths[place] = worth;
            }
        }
        return moves;
    }

    /** The empty cells that would complete a line of these marks. */
    private long threats(long marks, long marked) {
        long upright = (marks << 1) & (marks << 2) & (marks << 3);
        return (upright
                        | along(marks, bitsPerColumn)
                        | along(marks, bitsPerColumn - 1)
                        | along(marks, bitsPerColumn + 1))
                & all
                & ~marked;
    }

    private static long along(long marks, int step) {
        long twoBefore = (marks << step) & (marks << (2 * step));
        long twoAfter = (marks >> step) & (marks >> (2 * step));
        return (twoBefore & ((marks << (3 * step)) | (marks >> step)))
                | (twoAfter & ((marks >> (3 * step)) | (marks << step)));
    }

    private long bitOf(ListedMove move) {
        return 1L
                << (move.cell().column() * bitsPerColumn
                        + bitsPerColumn
                        - 2
                        - move.cell().row());
    }
}
