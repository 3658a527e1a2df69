package org.arkush.viruswar;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.arkush.api.open.ListedMove;

/** The computer's feel for virus war: walls last, room runs out, and whoever comes within reach first is killed. */
final class Strategy {
    /** What each is worth, in cells of room. */
    private static final double A_WALL = 2;

    private static final double A_KILL = 2;
    private static final double A_SAFE_VIRUS = 0.3;
    private static final double GOOD_LEAD = 0.25;

    private Strategy() {}

    static ToDoubleFunction<ListedMove> promise(Dish dish, int side) {
        int[] rivals = distancesOfRivals(dish, side);
        return step -> {
            int cell = dish.cells().grid().indexOf(step.cell());
            int prey = 0;
            for (int next : dish.around().of(cell)) {
                prey += isPrey(dish.cells().at(next), side) ? 1 : 0;
            }
            double gain = dish.cells().at(cell) > 0 ? 3.5 : 0;
            // Room that no rival can reach will keep.
            return gain + (prey > 0 ? 1 + 0.2 * prey : 0) - 0.45 * Math.min(rivals[cell], 3 * dish.steps());
        };
    }

    /** For the side whose turn begins. */
    static double chance(Dish dish, int side) {
        int[] own = dish.distancesOf(side, Dish.NEVER);
        int[] rivals = distancesOfRivals(dish, side);
        double share = 1.0 / (dish.players() - 1);
        double lead = 0;
        int kills = 0;
        for (int cell = 0; cell < own.length; cell++) {
            int there = dish.cells().at(cell);
            if (there == 0) {
                lead += own[cell] == rivals[cell]
                        ? 0
                        : own[cell] < rivals[cell] ? roomAt(rivals[cell]) : -share * roomAt(own[cell]);
            } else if (there > Dish.WALL) {
                lead += own[cell] == 0 ? A_WALL : rivals[cell] == 0 ? -share * A_WALL : 0;
            } else if (there == side) {
                lead += rivals[cell] > dish.steps() ? A_SAFE_VIRUS : 0;
            } else {
                lead -= own[cell] > dish.steps() ? share * A_SAFE_VIRUS : 0;
                kills = Math.max(kills, dish.steps() + 1 - own[cell]);
            }
        }
        lead += A_KILL * kills;
        return 0.5 + 0.5 * lead / (GOOD_LEAD * own.length + Math.abs(lead));
    }

    /** Takes the other side's distance to it. */
    private static double roomAt(int distance) {
        return distance == Dish.NEVER ? 1.5 : 0.6;
    }

    private static boolean isPrey(int there, int side) {
        return there > 0 && there <= Dish.WALL && there != side;
    }

    private static int[] distancesOfRivals(Dish dish, int side) {
        int[] nearest = dish.distancesOf(side % dish.players() + 1, Dish.NEVER);
        for (int later = 1; later < dish.players() - 1; later++) {
            int[] other = dish.distancesOf((side + later) % dish.players() + 1, Dish.NEVER);
            Arrays.setAll(nearest, cell -> Math.min(nearest[cell], other[cell]));
        }
        return nearest;
    }
}
