package org.arkush.seabattle.internal.layout;

import java.util.List;
import java.util.stream.IntStream;

/** Goes through the ways in which ships can account for all the wounds together, and weighs each by the beliefs. */
final class Wounds {
    private static final int MOST_STEPS = 20_000;

    private final Waters waters;
    private final Area wounds;
    private final List<Belief> beliefs;
    private final int[][] suspects;
    private final double[] hiddenWeights;
    private final int[] shipsLeft;
    private final double[][] chances;
    private int stepsLeft = MOST_STEPS;

    Wounds(Waters waters, Area wounds, List<Belief> beliefs) {
        this.waters = waters;
        this.wounds = wounds;
        this.beliefs = beliefs;
        this.suspects = beliefs.stream()
                .map(belief -> IntStream.range(0, belief.berths.size())
                        .filter(belief::isWounded)
                        .toArray())
                .toArray(int[][]::new);
        this.hiddenWeights = beliefs.stream().mapToDouble(Belief::hiddenWeight).toArray();
        this.shipsLeft = beliefs.stream().mapToInt(belief -> belief.ships).toArray();
        this.chances =
                beliefs.stream().map(belief -> new double[belief.berths.size()]).toArray(double[][]::new);
    }

    /** By belief and berth: the chance that a wounded ship lies there. */
    double[][] chances() {
        double total = explain(wounds, waters.nowhere(), 1);
        for (int belief = 0; belief < chances.length && total > 0; belief++) {
            for (int way : suspects[belief]) {
                chances[belief][way] /= total;
            }
        }
        return chances;
    }

    /** Tries each ship on the first wound that is left, and returns the weight of all the full accounts found. */
    private double explain(Area left, Area taken, double weight) {
        if (left.isEmpty()) {
            return weight;
        }
        int wound = left.next(0);
        double total = 0;
        for (int index = 0; index < suspects.length; index++) {
            Belief belief = beliefs.get(index);
            for (int way : suspects[index]) {
                Berth berth = belief.berths.get(way);
                if (shipsLeft[index] > 0 && stepsLeft-- > 0 && berth.covers(wound) && berth.cellsIn(taken) == 0) {
                    Area nowTaken = taken.copy();
                    berth.markZone(nowTaken);
                    Area nowLeft = left.copy();
                    nowLeft.drop(nowTaken, 0);
                    double chance = shipsLeft[index]-- * belief.weights[way] / hiddenWeights[index];
                    double found = explain(nowLeft, nowTaken, weight * chance);
                    shipsLeft[index]++;
                    chances[index][way] += found;
                    total += found;
                }
            }
        }
        return total;
    }
}
