package org.arkush.seabattle.internal.layout;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Enumerates, by backtracking, the sets of placements that together cover all the wounds, and weights each by the
 * beliefs.
 */
final class WoundAssignment {
    private static final int MAX_STEPS = 20_000;

    private final PaddedGrid board;
    private final CellSet wounds;
    private final List<Belief> beliefs;
    private final int[][] candidates;
    private final double[] hiddenWeights;
    private final int[] shipsLeft;
    private final double[][] chances;
    private int stepsLeft = MAX_STEPS;

    WoundAssignment(PaddedGrid board, CellSet wounds, List<Belief> beliefs) {
        this.board = board;
        this.wounds = wounds;
        this.beliefs = beliefs;
        this.candidates = beliefs.stream()
                .map(belief -> IntStream.range(0, belief.placements.size())
                        .filter(belief::isWounded)
                        .toArray())
                .toArray(int[][]::new);
        this.hiddenWeights = beliefs.stream().mapToDouble(Belief::hiddenWeight).toArray();
        this.shipsLeft = beliefs.stream().mapToInt(belief -> belief.ships).toArray();
        this.chances = beliefs.stream()
                .map(belief -> new double[belief.placements.size()])
                .toArray(double[][]::new);
    }

    /** For each belief and placement, the chance that a wounded ship lies there. */
    double[][] chances() {
        double total = assign(wounds, board.noCells(), 1);
        for (int belief = 0; belief < chances.length && total > 0; belief++) {
            for (int i : candidates[belief]) {
                chances[belief][i] /= total;
            }
        }
        return chances;
    }

    /** Tries each ship on the first uncovered wound, and returns the total weight of the complete assignments found. */
    private double assign(CellSet left, CellSet taken, double weight) {
        if (left.isEmpty()) {
            return weight;
        }
        int wound = left.next(0);
        double total = 0;
        for (int index = 0; index < candidates.length; index++) {
            Belief belief = beliefs.get(index);
            for (int i : candidates[index]) {
                Placement placement = belief.placements.get(i);
                if (shipsLeft[index] > 0
                        && stepsLeft-- > 0
                        && placement.covers(wound)
                        && placement.cellsIn(taken) == 0) {
                    CellSet nowTaken = taken.copy();
                    placement.markZone(nowTaken);
                    CellSet nowLeft = left.copy();
                    nowLeft.drop(nowTaken, 0);
                    double chance = shipsLeft[index]-- * belief.weights[i] / hiddenWeights[index];
                    double found = assign(nowLeft, nowTaken, weight * chance);
                    shipsLeft[index]++;
                    chances[index][i] += found;
                    total += found;
                }
            }
        }
        return total;
    }
}
