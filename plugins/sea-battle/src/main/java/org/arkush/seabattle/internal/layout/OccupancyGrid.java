package org.arkush.seabattle.internal.layout;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.internal.fleet.Spacing;

/** Tracks which cells the ships laid so far leave free. That depends on the spacing of the next ship. */
final class OccupancyGrid {
    /** For each spacing in use and each place, how many laid ships block it. */
    private final int[][] claims;

    private final Map<Touching, int[]> keptClear = new EnumMap<>(Touching.class);
    private final List<Spacing> inUse;

    OccupancyGrid(PaddedGrid board, List<Spacing> inUse) {
        this.inUse = inUse;
        this.claims = new int[inUse.size()][board.length()];
        inUse.forEach(each -> keptClear.put(each.touching(), board.stepsKeptClear(each.touching())));
    }

    boolean isFree(Placement placement) {
        int[] taken = claims[inUse.indexOf(placement.hull().spacing)];
        for (int offset : placement.hull().cells) {
            if (taken[placement.origin() + offset] > 0) {
                return false;
            }
        }
        return true;
    }

    /** Adds a ship when {@code change} is 1, and removes it when it is -1. */
    void claim(Placement placement, int change) {
        for (int newcomer = 0; newcomer < claims.length; newcomer++) {
            int[] taken = claims[newcomer];
            int[] steps = requireNonNull(keptClear.get(inUse.get(newcomer).towards(placement.hull().spacing)));
            for (int offset : placement.hull().cells) {
                taken[placement.origin() + offset] += change;
                for (int step : steps) {
                    taken[placement.origin() + offset + step] += change;
                }
            }
        }
    }

    void clear() {
        for (int[] taken : claims) {
            Arrays.fill(taken, 0);
        }
    }
}
