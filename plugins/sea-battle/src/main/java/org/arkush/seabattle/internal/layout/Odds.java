package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * The chance that a ship lies in each berth that is still possible.
 *
 * @param wounded the berths that cover a wound
 * @param hidden the others
 */
record Odds(List<Chance> wounded, List<Chance> hidden) {
    record Chance(Berth berth, double chance) {}

    static Odds from(List<Belief> beliefs, Knowledge known, Waters waters) {
        Odds odds = new Odds(new ArrayList<>(), new ArrayList<>());
        double[][] ofWounded = new Wounds(waters, known.wounds(), beliefs).chances();
        for (int index = 0; index < ofWounded.length; index++) {
            odds.add(beliefs.get(index), ofWounded[index]);
        }
        return odds;
    }

    /** Adds each chance to its berth's cells. */
    static void spread(List<Chance> chances, double[] byPlace) {
        chances.forEach(each -> each.berth().addToCells(each.chance(), byPlace));
    }

    private void add(Belief belief, double[] ofWounded) {
        double hiddenShips = belief.ships;
        for (double chance : ofWounded) {
            hiddenShips -= chance;
        }
        double scale = Math.max(0, hiddenShips) / belief.hiddenWeight();
        for (int way = 0; way < ofWounded.length; way++) {
            if (belief.isWounded(way)) {
                wounded.add(new Chance(belief.berths.get(way), ofWounded[way]));
            } else {
                hidden.add(new Chance(belief.berths.get(way), scale * belief.weights[way]));
            }
        }
    }
}
