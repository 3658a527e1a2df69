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
 * Solves four in a row by alpha-beta. A board is the bits of one number: column by column from the bottom up, with a
 * spare bit over each. A result is 1 for a win of the player to move, 0 for a draw and -1 for a loss.
 */
final class Columns {
    static final int LINE = 4;

    private static final int MOST_EMPTY_CELLS = 30;
    private static final int SURE_FROM_EMPTY_CELLS = 28;
    private static final int STEPS_TO_TRY = 1_000_000;
    private static final int STEPS_TO_BE_SURE = 8_000_000;
    private static final int SLOT_BITS = 19;

    private final int tall;
    private final long bottom;
    private final long all;

    /** Each column's cells, from the middle outwards. */
    private final long[] columns;

    /** What is known of the latest positions' results. */
    private final long[] keys = new long[1 << SLOT_BITS];

    private final byte[] least = new byte[keys.length];
    private final byte[] most = new byte[keys.length];

    private int stepsLeft;

    private Columns(Grid grid, int steps) {
        this.tall = grid.height() + 1;
        this.bottom = IntStream.range(0, grid.width())
                .mapToLong(column -> 1L << (column * tall))
                .sum();
        this.all = bottom * ((1L << grid.height()) - 1);
        this.columns = IntStream.range(0, grid.width())
                .boxed()
                .sorted(comparingInt(column -> Math.abs(2 * column + 1 - grid.width())))
                .mapToLong(column -> ((1L << grid.height()) - 1) << (column * tall))
                .toArray();
        this.stepsLeft = steps;
    }

    /** A move that wins; or else those that draw; or none if that cannot be told, or all lose. */
    static List<ListedMove> best(OpenMatch match, List<ListedMove> open) {
        Grid grid = match.paper().grid();
        int empty = grid.area() - match.made().size();
        if (grid.width() * (grid.height() + 1) >= Long.SIZE || empty > MOST_EMPTY_CELLS || match.movesLeft() > 1) {
            return List.of();
        }
        Columns solver = new Columns(grid, empty > SURE_FROM_EMPTY_CELLS ? STEPS_TO_TRY : STEPS_TO_BE_SURE);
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
        long[] moves = inOrder(own, marked);
        for (long move : moves) {
            if (result(own ^ marked, marked | move, -1) < 0 && stepsLeft > 0) {
                return Immutables.only(open, each -> bitOf(each) == move);
            }
        }
        stepsLeft = Math.min(stepsLeft, STEPS_TO_TRY);
        long drawing = LongStream.of(moves)
                .filter(move -> result(own ^ marked, marked | move, 0) <= 0 && stepsLeft > 0)
                .sum();
        return Immutables.only(open, each -> (bitOf(each) & drawing) != 0);
    }

    /** Tells only whether the result is above this one. The player to move has no win at once. */
    private int result(long own, long marked, int bar) {
        long key = own + marked;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        int low = keys[slot] == key ? least[slot] : -1;
        int high = keys[slot] == key ? most[slot] : 1;
        if (marked == all || stepsLeft <= 0) {
            return 0;
        } else if (low > bar || high <= bar) {
            return low > bar ? low : high;
        }
        stepsLeft--;
        int best = -1;
        for (long move : inOrder(own, marked)) {
            best = Math.max(best, -result(own ^ marked, marked | move, -bar - 1));
            if (best > bar) {
                break;
            }
        }
        keys[slot] = key;
        least[slot] = (byte) (best > bar ? best : low);
        most[slot] = (byte) (best > bar ? high : best);
        return best;
    }

    /** The moves that do not lose at once, with those that make the most threats first. */
    private long[] inOrder(long own, long marked) {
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
        return (upright | along(marks, tall) | along(marks, tall - 1) | along(marks, tall + 1)) & all & ~marked;
    }

    private static long along(long marks, int step) {
        long twoBefore = (marks << step) & (marks << (2 * step));
        long twoAfter = (marks >> step) & (marks >> (2 * step));
        return (twoBefore & ((marks << (3 * step)) | (marks >> step)))
                | (twoAfter & ((marks >> (3 * step)) | (marks << step)));
    }

    private long bitOf(ListedMove move) {
        return 1L << (move.cell().column() * tall + tall - 2 - move.cell().row());
    }
}
