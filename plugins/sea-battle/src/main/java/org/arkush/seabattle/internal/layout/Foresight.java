package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.List;

/**
 * What a shot is worth to the whole hunt, which is not just its chance to hit. A cell beside a ship is cleared for
 * nothing when that ship sinks, and a berth that later shots will cross anyway need not be tried now.
 *
 * <p>The constants were tuned by simulation, on other seeds than the benchmark's.
 */
final class Foresight {
    /** How much worse than any other miss is one in a ship's margin. */
    private static final double WASTE = 1.5;
    /** What a hit on a wounded ship is worth, against finding a new one. Sinking it clears its margin, so that is urgent. */
    private static final double HASTE = 4;
    /** Likewise where ships have no margins. It will not get away, so prefer a shot at it that also serves the hunt. */
    private static final double LEISURE = 0.4;

    private static final int PLANNING_ROUNDS = 4;
    /** How sure the best cell is to be fired at before the ships through it are found otherwise. */
    private static final double RESOLVE = 0.6;
    /** How steeply that falls for worse cells. */
    private static final int FALL = 4;

    private final List<Odds.Chance> hidden;
    private final double[] cost;
    private final double[] planned;

    private Foresight(Odds odds, int length) {
        this.hidden = odds.hidden();
        this.planned = new double[length];
        this.cost = new double[length];
        Arrays.fill(cost, 1);
        for (List<Odds.Chance> chances : List.of(odds.wounded(), odds.hidden())) {
            chances.forEach(each -> each.berth().addToMargin(WASTE * each.chance(), cost));
        }
    }

    /** By place, on no fixed scale. */
    static double[] worth(Odds odds, int length) {
        Foresight foresight = new Foresight(odds, length);
        // While a ship of one cell hides, every cell has to be tried, and there is no pattern to plan.
        if (odds.hidden().stream().allMatch(each -> each.berth().size() > 1)) {
            for (int round = 0; round < PLANNING_ROUNDS; round++) {
                foresight.plan();
            }
        }
        double[] worth = foresight.gains();
        for (Odds.Chance each : odds.wounded()) {
            double urgency = each.berth().hull().margin.length > 0 ? HASTE : LEISURE;
            each.berth().addToCells(urgency * each.chance(), worth);
        }
        return foresight.perCost(worth);
    }

    /** Good cells make their neighbours needless, so the plan settles into a lattice that suits the ships' shapes. */
    private void plan() {
        double[] worth = perCost(gains());
        double best = Arrays.stream(worth).max().orElseThrow();
        Arrays.setAll(planned, place -> best > 0 ? RESOLVE * Belief.power(worth[place] / best, FALL) : 0);
    }

    /** For each cell, the chance of a hidden ship that no other planned shot would find. */
    private double[] gains() {
        double[] gains = new double[planned.length];
        for (Odds.Chance each : hidden) {
            double unfound = each.chance();
            for (int offset : each.berth().hull().cells) {
                unfound *= 1 - planned[each.berth().origin() + offset];
            }
            each.berth().addToCells(unfound, gains);
        }
        Arrays.setAll(gains, place -> gains[place] / (1 - planned[place]));
        return gains;
    }

    private double[] perCost(double[] gains) {
        Arrays.setAll(gains, place -> gains[place] / cost[place]);
        return gains;
    }
}
