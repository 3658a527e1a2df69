package org.arkush.noughtsandcrosses;

import java.util.function.ToDoubleFunction;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;

/** Rates a move of order and chaos by its effect on the lines that could still be completed. */
final class OrderAndChaosHeuristic {
    /** The value of a line, indexed by how many signs it has. */
    private static final int[] WORTH = {1, 3, 10, 40, 400, 40_000};

    private OrderAndChaosHeuristic() {}

    static ToDoubleFunction<ListedMove> promise(Signs signs, int length, boolean forOrder) {
        Grid grid = signs.cells().grid();
        int[] gains = new int[2 * grid.area()];
        for (int index = 0; index < grid.area(); index++) {
            for (Cell way : Signs.DIRECTIONS) {
                if (signs.at(grid.cellAt(index), way, length - 1) != Chart.OFF) {
                    weigh(signs, grid.cellAt(index), way, length, gains);
                }
            }
        }
        return move -> {
            int gain = gains[2 * grid.indexOf(move.cell()) + signs.signOf(move) - 1] * (forOrder ? 1 : -1);
            return Integer.signum(gain) * 0.6 * (Integer.SIZE - Integer.numberOfLeadingZeros(Math.abs(gain)));
        };
    }

    /**
     * Adds one line's effect to the gains. A matching sign extends the line and the other sign spoils it. A matching
     * sign just beyond either end spoils it too, by making six.
     */
    private static void weigh(Signs signs, Cell start, Cell way, int length, int[] gains) {
        Grid grid = signs.cells().grid();
        int[] counts = new int[3];
        for (int step = 0; step < length; step++) {
            counts[signs.at(start, way, step)]++;
        }
        for (int sign = 1; sign <= 2; sign++) {
            if (counts[3 - sign] > 0 || signs.at(start, way, -1) == sign || signs.at(start, way, length) == sign) {
                continue;
            }
            for (int step = -1; step <= length; step++) {
                if (signs.at(start, way, step) == 0) {
                    int place = 2 * grid.indexOf(start.shifted(step * way.column(), step * way.row()));
                    boolean inside = step >= 0 && step < length;
                    gains[place + sign - 1] += (inside ? WORTH[counts[sign] + 1] : 0) - WORTH[counts[sign]];
                    gains[place + 2 - sign] -= inside ? WORTH[counts[sign]] : 0;
                }
            }
        }
    }
}
