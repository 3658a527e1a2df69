package org.arkush.seabattle.internal.layout;

import java.util.List;

/** How likely each of a squadron's berths is for one of its ships. */
final class Belief {
    /** Stands for "next to impossible", so that a house rule's untruth or a rough estimate cannot leave no way at all. */
    static final double SLIM = 1e-4;

    final int ships;
    final List<Berth> berths;
    /** In proportion to how well each berth suits the rest of what is known. */
    final double[] weights;

    private final boolean[] wounded;

    Belief(Squadron squadron, Knowledge known) {
        this.ships = squadron.ships();
        this.berths = squadron.berths();
        this.weights = new double[berths.size()];
        this.wounded = new boolean[berths.size()];
        for (int way = 0; way < weights.length; way++) {
            Berth berth = berths.get(way);
            wounded[way] = berth.cellsIn(known.wounds()) > 0;
            // A ship that is hit all over would most likely have been called sunk.
            weights[way] = wounded[way] && berth.cellsIn(known.shots()) == berth.size() ? SLIM * SLIM : 1;
        }
    }

    /** Unlike {@code Math.pow} it is quick, and gives the same bits on every machine. */
    static double power(double base, int exponent) {
        double power = 1;
        for (int factor = 0; factor < exponent; factor++) {
            power *= base;
        }
        return power;
    }

    boolean isWounded(int way) {
        return wounded[way];
    }

    /** The weight of all the berths that a ship which is still hidden could have. It is never 0. */
    double hiddenWeight() {
        double total = 0;
        for (int way = 0; way < weights.length; way++) {
            total += wounded[way] ? 0 : weights[way];
        }
        return total > 0 ? total : SLIM;
    }

    /** How many of its ships there are besides one ship of the other belief. */
    int shipsBesides(Belief other) {
        return other == this ? ships - 1 : ships;
    }
}
