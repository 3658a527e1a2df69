package org.arkush.seabattle.internal.layout;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.grid.Touching;

/** The room that the ships laid so far leave for another, which goes by how closely that one may lie. */
final class Moorings {
    /** For a newcomer of each strictness, how many laid ships keep it from each place. */
    private final Map<Touching, int[]> claims = new EnumMap<>(Touching.class);

    private final Map<Touching, int[]> keptClear = new EnumMap<>(Touching.class);
    private final List<Touching> inUse;

    Moorings(Waters waters, List<Touching> inUse) {
        this.inUse = inUse;
        for (Touching each : inUse) {
            claims.put(each, new int[waters.length()]);
            keptClear.put(each, waters.stepsKeptClear(each));
        }
    }

    boolean isFree(Berth berth) {
        int[] taken = requireNonNull(claims.get(berth.hull().touching));
        for (int offset : berth.hull().cells) {
            if (taken[berth.origin() + offset] > 0) {
                return false;
            }
        }
        return true;
    }

    /** Lays a ship with 1, and lifts it with -1. */
    void claim(Berth berth, int change) {
        for (Touching newcomer : inUse) {
            int[] taken = requireNonNull(claims.get(newcomer));
            int[] steps = requireNonNull(keptClear.get(newcomer.or(berth.hull().touching)));
            for (int offset : berth.hull().cells) {
                taken[berth.origin() + offset] += change;
                for (int step : steps) {
                    taken[berth.origin() + offset + step] += change;
                }
            }
        }
    }

    void clear() {
        claims.values().forEach(taken -> Arrays.fill(taken, 0));
    }
}
