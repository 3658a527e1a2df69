package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A factor of the {@link BeliefPropagation} for a clue that some ship lies in a set of cells. The less likely the other
 * ships are to be there, the more it favours one ship's placements there.
 */
final class ClueFactor {
    private final List<Belief> beliefs;
    /** For each belief, the indexes of the placements that cover one of the cells. */
    private final int[][] reaching;
    /** For each belief, the factor by which those placements' weights are now multiplied. */
    private final double[] multiplier;

    ClueFactor(CellSet area, List<Belief> beliefs) {
        this.beliefs = beliefs;
        this.reaching = beliefs.stream()
                .map(belief -> IntStream.range(0, belief.placements.size())
                        .filter(i -> belief.placements.get(i).cellsIn(area) > 0)
                        .toArray())
                .toArray(int[][]::new);
        this.multiplier = new double[beliefs.size()];
        Arrays.fill(multiplier, 1);
    }

    /** Recomputes this factor from the current beliefs. */
    void update() {
        double[] staysOut = new double[beliefs.size()];
        Arrays.setAll(staysOut, this::chanceOutsideWithoutFactor);
        for (int ship = 0; ship < beliefs.size(); ship++) {
            Belief belief = beliefs.get(ship);
            double othersStayOut = 1;
            for (int other = 0; other < beliefs.size(); other++) {
                othersStayOut *=
                        Belief.power(staysOut[other], beliefs.get(other).shipsBesides(belief));
            }
            double needed = 1 / Math.max(Belief.EPSILON, 1 - othersStayOut);
            for (int i : reaching[ship]) {
                belief.weights[i] *= needed / multiplier[ship];
            }
            multiplier[ship] = needed;
        }
    }

    private double chanceOutsideWithoutFactor(int index) {
        Belief belief = beliefs.get(index);
        double inside = 0;
        for (int i : reaching[index]) {
            inside += belief.isWounded(i) ? 0 : belief.weights[i];
        }
        double outside = Math.max(0, belief.hiddenWeight() - inside);
        return outside / (outside + inside / multiplier[index]);
    }
}
