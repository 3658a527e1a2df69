package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.List;

/**
 * Values each shot for the whole hunt, and not only by its chance to hit. A cell beside a ship is cleared for free when
 * that ship sinks, and a placement that later shots will cross anyway need not be tried now.
 *
 * <p>The constants were tuned by simulation, on other seeds than the benchmark's.
 */
final class ShotPlanner {
    /** The extra cost of a miss in a ship's margin, compared with any other miss. */
    private static final double MARGIN_COST = 1.5;
    /**
     * The value of hitting a wounded ship, compared with finding a new one. It is high because sinking clears the
     * margin.
     */
    private static final double WOUND_VALUE = 4;
    /**
     * The same where ships have no margins. It is low, so the bot prefers a hit that also helps the search for others.
     */
    private static final double WOUND_VALUE_WITHOUT_MARGIN = 0.4;

    private static final int PLANNING_ROUNDS = 4;
    /** The assumed chance that the best cell is fired at before the ships through it are found elsewhere. */
    private static final double BEST_CELL_CHANCE = 0.6;
    /** The exponent with which that chance falls for worse cells. */
    private static final int FALLOFF = 4;

    private final List<PlacementOdds.Chance> hidden;
    private final double[] cost;
    private final double[] planned;

    private ShotPlanner(PlacementOdds odds, int length) {
        this.hidden = odds.hidden();
        this.planned = new double[length];
        this.cost = new double[length];
        Arrays.fill(cost, 1);
        for (List<PlacementOdds.Chance> chances : List.of(odds.wounded(), odds.hidden())) {
            chances.forEach(each -> each.placement().addToMargin(MARGIN_COST * each.chance(), cost));
        }
    }

    /** The value of a shot at each place, on no fixed scale. */
    static double[] worth(PlacementOdds odds, int length) {
        ShotPlanner planner = new ShotPlanner(odds, length);
        // While a one-cell ship is hidden, every cell has to be tried, so there is no pattern to plan.
        if (odds.hidden().stream().allMatch(each -> each.placement().size() > 1)) {
            for (int round = 0; round < PLANNING_ROUNDS; round++) {
                planner.plan();
            }
        }
        double[] worth = planner.gains();
        for (PlacementOdds.Chance each : odds.wounded()) {
            double urgency = each.placement().hull().margin.length > 0 ? WOUND_VALUE : WOUND_VALUE_WITHOUT_MARGIN;
            each.placement().addToCells(urgency * each.chance(), worth);
        }
        return planner.perCost(worth);
    }

    /**
     * One round of planning. A good cell lowers the value of its neighbours, so the plan converges on a lattice that
     * suits the ships' shapes.
     */
    private void plan() {
        double[] worth = perCost(gains());
        double best = Arrays.stream(worth).max().orElseThrow();
        Arrays.setAll(planned, place -> best > 0 ? BEST_CELL_CHANCE * Belief.power(worth[place] / best, FALLOFF) : 0);
    }

    /** For each cell, the chance of a hidden ship that no other planned shot would find. */
    private double[] gains() {
        double[] gains = new double[planned.length];
        for (PlacementOdds.Chance each : hidden) {
            double unfound = each.chance();
            for (int offset : each.placement().hull().cells) {
                unfound *= 1 - planned[each.placement().origin() + offset];
            }
            each.placement().addToCells(unfound, gains);
        }
        Arrays.setAll(gains, place -> gains[place] / (1 - planned[place]));
        return gains;
    }

    private double[] perCost(double[] gains) {
        Arrays.setAll(gains, place -> gains[place] / cost[place]);
        return gains;
    }
}
