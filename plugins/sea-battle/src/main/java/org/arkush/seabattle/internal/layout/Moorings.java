package org.arkush.seabattle.internal.layout;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.internal.fleet.Spacing;

/** The room that the ships laid so far leave for another, which goes by how closely that one may lie. */
final class Moorings {
    /** For a newcomer of each spacing that is in use, how many laid ships keep it from each place. */
    private final int[][] claims;

    private final Map<Touching, int[]> keptClear = new EnumMap<>(Touching.class);
    private final List<Spacing> inUse;

    Moorings(Waters waters, List<Spacing> inUse) {
        this.inUse = inUse;
        this.claims = new int[inUse.size()][waters.length()];
        inUse.forEach(each -> keptClear.put(each.touching(), waters.stepsKeptClear(each.touching())));
    }

    boolean isFree(Berth berth) {
        int[] taken = claims[inUse.indexOf(berth.hull().spacing)];
        for (int offset : berth.hull().cells) {
            if (taken[berth.origin() + offset] > 0) {
                return false;
            }
        }
        return true;
    }

    /** Lays a ship with 1, and lifts it with -1. */
    void claim(Berth berth, int change) {
        for (int newcomer = 0; newcomer < claims.length; newcomer++) {
            int[] taken = claims[newcomer];
            int[] steps = requireNonNull(keptClear.get(inUse.get(newcomer).towards(berth.hull().spacing)));
            for (int offset : berth.hull().cells) {
                taken[berth.origin() + offset] += change;
                for (int step : steps) {
                    taken[berth.origin() + offset + step] += change;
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
