package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * The chance that a ship lies in each placement that is still possible.
 *
 * @param wounded the placements that cover a wound
 * @param hidden the others
 */
record PlacementOdds(List<Chance> wounded, List<Chance> hidden) {
    record Chance(Placement placement, double chance) {}

    static PlacementOdds from(List<Belief> beliefs, KnownCells known, PaddedGrid board) {
        PlacementOdds odds = new PlacementOdds(new ArrayList<>(), new ArrayList<>());
        double[][] ofWounded = new WoundAssignment(board, known.wounds(), beliefs).chances();
        for (int index = 0; index < ofWounded.length; index++) {
            odds.add(beliefs.get(index), ofWounded[index]);
        }
        return odds;
    }

    /** Adds each placement's chance to the cells that it covers. */
    static void spread(List<Chance> chances, double[] byPlace) {
        chances.forEach(each -> each.placement().addToCells(each.chance(), byPlace));
    }

    private void add(Belief belief, double[] ofWounded) {
        double hiddenShips = belief.ships;
        for (double chance : ofWounded) {
            hiddenShips -= chance;
        }
        double scale = Math.max(0, hiddenShips) / belief.hiddenWeight();
        for (int i = 0; i < ofWounded.length; i++) {
            if (belief.isWounded(i)) {
                wounded.add(new Chance(belief.placements.get(i), ofWounded[i]));
            } else {
                hidden.add(new Chance(belief.placements.get(i), scale * belief.weights[i]));
            }
        }
    }
}
