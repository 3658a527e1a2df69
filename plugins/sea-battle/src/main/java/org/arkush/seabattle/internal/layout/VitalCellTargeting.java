package org.arkush.seabattle.internal.layout;

import java.util.List;
import org.arkush.api.grid.Cell;

/** Scores shots at ships that have vital cells. Any other hit on such a ship only helps to locate it. */
public final class VitalCellTargeting {
    /** The value of a hit on an ordinary cell, compared with a decisive one. The constants were tuned by simulation. */
    private static final double ORDINARY_HIT_VALUE = 0.2;

    /** The value of a decisive hit, compared with the information in a completely unpredictable answer. */
    private static final double DECISIVE_HIT_VALUE = 2;

    /** The value, on the same scale, of any hit that earns another shot. */
    private static final double FREE_SHOT_VALUE = 2;

    private final PaddedGrid board;

    /** For each place, the chance of a decisive hit: on a vital cell, or on any cell of a ship that has none. */
    private final double[] decisive;

    /** For each place, the chance of a ship. */
    private final double[] occupied;

    VitalCellTargeting(List<PlacementOdds.Chance> chances, PaddedGrid board) {
        this.board = board;
        this.decisive = new double[board.length()];
        this.occupied = new double[board.length()];
        PlacementOdds.spread(chances, occupied);
        for (PlacementOdds.Chance each : chances) {
            if (each.placement().hasVitalCells()) {
                each.placement().addToVitals(each.chance(), decisive);
            } else {
                each.placement().addToCells(each.chance(), decisive);
            }
        }
    }

    /** The expected damage of a shot at this cell. */
    public double damage(Cell cell) {
        int place = board.placeOf(cell);
        return decisive[place] + ORDINARY_HIT_VALUE * (occupied[place] - decisive[place]);
    }

    /**
     * The value of a shot, including its information. That is measured as the Gini impurity of the three possible
     * answers.
     */
    public double worth(Cell cell, boolean hitsAreFree) {
        int place = board.placeOf(cell);
        double any = Math.min(1, occupied[place]);
        double head = Math.min(any, decisive[place]);
        double purity = head * head + (any - head) * (any - head) + (1 - any) * (1 - any);
        return DECISIVE_HIT_VALUE * head + (hitsAreFree ? FREE_SHOT_VALUE * any : 0) + 1 - purity;
    }
}
