package org.arkush.viruswar;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.arkush.api.open.ListedMove;

/**
 * Rates moves and positions for the search. It values walls, which are permanent, and cells that a side reaches first.
 * It avoids a rival's reach, since whoever enters it first is killed.
 */
final class Heuristics {
    /** The values of a wall, a possible kill and a safe virus, measured in free cells. */
    private static final double WALL_VALUE = 2;

    private static final double KILL_VALUE = 2;
    private static final double SAFE_VIRUS_VALUE = 0.3;
    private static final double GOOD_LEAD = 0.25;

    private Heuristics() {}

    static ToDoubleFunction<ListedMove> promise(Board board, int side) {
        int[] rivals = distancesOfRivals(board, side);
        return step -> {
            int cell = board.cells().grid().indexOf(step.cell());
            int adjacentRivals = 0;
            for (int next : board.around().of(cell)) {
                adjacentRivals += isRivalVirus(board.cells().at(next), side) ? 1 : 0;
            }
            double gain = board.cells().at(cell) > 0 ? 3.5 : 0;
            // Prefer contested cells. Those that no rival can reach can be filled later.
            return gain
                    + (adjacentRivals > 0 ? 1 + 0.2 * adjacentRivals : 0)
                    - 0.45 * Math.min(rivals[cell], 3 * board.steps());
        };
    }

    /** Estimates the chance that the side whose turn begins will win. */
    static double chance(Board board, int side) {
        int[] own = board.distancesOf(side, Board.UNREACHABLE);
        int[] rivals = distancesOfRivals(board, side);
        double share = 1.0 / (board.players() - 1);
        double lead = 0;
        int kills = 0;
        for (int cell = 0; cell < own.length; cell++) {
            int there = board.cells().at(cell);
            if (there == 0) {
                lead += own[cell] == rivals[cell]
                        ? 0
                        : own[cell] < rivals[cell] ? freeCellValue(rivals[cell]) : -share * freeCellValue(own[cell]);
            } else if (there > Board.WALL) {
                lead += own[cell] == 0 ? WALL_VALUE : rivals[cell] == 0 ? -share * WALL_VALUE : 0;
            } else if (there == side) {
                lead += rivals[cell] > board.steps() ? SAFE_VIRUS_VALUE : 0;
            } else {
                lead -= own[cell] > board.steps() ? share * SAFE_VIRUS_VALUE : 0;
                kills = Math.max(kills, board.steps() + 1 - own[cell]);
            }
        }
        lead += KILL_VALUE * kills;
        return 0.5 + 0.5 * lead / (GOOD_LEAD * own.length + Math.abs(lead));
    }

    /** The value of a free cell, given the other side's distance to it. */
    private static double freeCellValue(int distance) {
        return distance == Board.UNREACHABLE ? 1.5 : 0.6;
    }

    private static boolean isRivalVirus(int there, int side) {
        return there > 0 && there <= Board.WALL && there != side;
    }

    private static int[] distancesOfRivals(Board board, int side) {
        int[] nearest = board.distancesOf(side % board.players() + 1, Board.UNREACHABLE);
        for (int later = 1; later < board.players() - 1; later++) {
            int[] other = board.distancesOf((side + later) % board.players() + 1, Board.UNREACHABLE);
            Arrays.setAll(nearest, cell -> Math.min(nearest[cell], other[cell]));
        }
        return nearest;
    }
}
