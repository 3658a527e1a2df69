package org.arkush.fiveinarow;

import java.util.function.ToDoubleFunction;
import org.arkush.api.Seat;
import org.arkush.api.grid.Chart;
import org.arkush.api.open.ListedMove;

/**
 * Rates moves and positions for the search by the stretches that each side could still fill. Fuller stretches count for
 * more.
 */
final class Heuristics {
    /** A stretch that lacks one mark outweighs any number of lesser ones. */
    private static final int URGENCY = 20;

    /** A side prefers building its own stretch to blocking an equal one of the opponent's. */
    private static final double OWN_BONUS = 1.8;

    private static final double WINNING_BONUS = 100;

    /** What a stretch adds to a side's standing, by how many marks it lacks. */
    private static final int[] STANDING = {0, 40, 24, 6, 1};

    private static final double TEMPO = 1.35;
    private static final double GOOD_LEAD = 120;

    private Heuristics() {}

    static ToDoubleFunction<ListedMove> promise(Board board, Seat side) {
        int length = board.stretches().length;
        double[] weights = new double[board.marks().grid().area()];
        for (int[] stretch : board.stretches().cells) {
            int own = count(board.marks(), stretch, side.number());
            int other = count(board.marks(), stretch, 3 - side.number());
            double worth = other == 0 ? worthOf(own, length) * (own == length - 1 ? WINNING_BONUS : OWN_BONUS) : 0;
            worth += own == 0 ? worthOf(other, length) : 0;
            for (int cell : stretch) {
                weights[cell] += worth;
            }
        }
        return move -> approximateLog(Math.max(1, weights[board.marks().grid().indexOf(move.cell())]));
    }

    /** Estimates the chance that the side to move wins. */
    static double chance(Board board, Seat side) {
        int length = board.stretches().length;
        double lead = 0;
        int toBlock = 0;
        int twoShort = 0;
        for (int[] stretch : board.stretches().cells) {
            int own = count(board.marks(), stretch, side.number());
            int other = count(board.marks(), stretch, 3 - side.number());
            if (other == 0 && own == length - 1) {
                return 0.99;
            } else if (other == 0 && own > 0 && length - own < STANDING.length) {
                lead += TEMPO * STANDING[length - own];
                twoShort += own == length - 2 ? 1 : 0;
            } else if (own == 0 && other > 0 && length - other < STANDING.length) {
                lead -= STANDING[length - other];
                toBlock += other == length - 1 ? 1 : 0;
            }
        }
        lead += toBlock == 0 && twoShort > 1 ? GOOD_LEAD / 2 : 0;
        return toBlock > 1 ? 0.05 : 0.5 + 0.45 * lead / (GOOD_LEAD + Math.abs(lead));
    }

    private static int count(Chart marks, int[] stretch, int side) {
        int count = 0;
        for (int cell : stretch) {
            count += marks.at(cell) == side ? 1 : 0;
        }
        return count;
    }

    /** Each of a stretch's last six marks makes it worth eight times more. */
    private static double worthOf(int filled, int length) {
        int worth = 1 << (3 * Math.max(0, Math.min(length, 6) - (length - filled)));
        return filled == length - 1 ? worth * (double) URGENCY : worth;
    }

    /**
     * A natural logarithm, approximated from the bits of the double. It is much quicker than {@link StrictMath#log},
     * and just as repeatable.
     */
    private static double approximateLog(double number) {
        return 0.7 * (Double.doubleToRawLongBits(number) - Double.doubleToRawLongBits(1)) * 0x1p-52;
    }
}
