package org.arkush.seabattle.internal.layout;

import java.util.List;
import org.arkush.api.grid.Cell;

/** Where to fire when ships have vital cells, so that any other hit on them only shows the way. */
public final class HeadHunt {
    /** What such a hit is worth against one that tells. The constants were tuned by simulation. */
    private static final double GRAZE = 0.2;

    /** What a hit that tells is worth against an answer that nobody could foresee. */
    private static final double HASTE = 2;

    /** Likewise for any hit that earns another shot. */
    private static final double FREE_SHOT = 2;

    private final Waters waters;

    /** By place: the chance of a head, or of any cell of a ship that has none. */
    private final double[] telling;

    /** By place: the chance of a ship. */
    private final double[] occupied;

    HeadHunt(List<Odds.Chance> chances, Waters waters) {
        this.waters = waters;
        this.telling = new double[waters.length()];
        this.occupied = new double[waters.length()];
        Odds.spread(chances, occupied);
        for (Odds.Chance each : chances) {
            if (each.berth().hasVitalCells()) {
                each.berth().addToVitals(each.chance(), telling);
            } else {
                each.berth().addToCells(each.chance(), telling);
            }
        }
    }

    /** What this one shot is likely to do. */
    public double damage(Cell cell) {
        int place = waters.placeOf(cell);
        return telling[place] + GRAZE * (occupied[place] - telling[place]);
    }

    /** The same with what it teaches: the less its answer can be foreseen, the more berths that answer rules out. */
    public double worth(Cell cell, boolean hitsAreFree) {
        int place = waters.placeOf(cell);
        double any = Math.min(1, occupied[place]);
        double head = Math.min(any, telling[place]);
        double foreseen = head * head + (any - head) * (any - head) + (1 - any) * (1 - any);
        return HASTE * head + (hitsAreFree ? FREE_SHOT * any : 0) + 1 - foreseen;
    }
}
