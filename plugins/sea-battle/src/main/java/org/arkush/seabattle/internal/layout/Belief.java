package org.arkush.seabattle.internal.layout;

import java.util.List;

/** A probability distribution over the placements of one ship of a {@link ShipGroup}. */
final class Belief {
    /** Used in place of zero, so that a false clue or a rough estimate cannot rule out every placement. */
    static final double EPSILON = 1e-4;

    final int ships;
    final List<Placement> placements;
    /** The relative likelihood of each placement. The weights are not normalised. */
    final double[] weights;

    private final boolean[] wounded;

    Belief(ShipGroup group, KnownCells known) {
        this.ships = group.ships();
        this.placements = group.placements();
        this.weights = new double[placements.size()];
        this.wounded = new boolean[placements.size()];
        for (int i = 0; i < weights.length; i++) {
            Placement placement = placements.get(i);
            wounded[i] = placement.cellsIn(known.wounds()) > 0;
            // A ship with every cell hit would almost certainly have been announced as sunk.
            weights[i] = wounded[i] && placement.cellsIn(known.shots()) == placement.size() ? EPSILON * EPSILON : 1;
        }
    }

    /** Unlike {@code Math.pow}, this is quick and gives the same bits on every machine. */
    static double power(double base, int exponent) {
        double power = 1;
        for (int factor = 0; factor < exponent; factor++) {
            power *= base;
        }
        return power;
    }

    boolean isWounded(int i) {
        return wounded[i];
    }

    /** The total weight of the placements that cover no wound. It is never 0. */
    double hiddenWeight() {
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            total += wounded[i] ? 0 : weights[i];
        }
        return total > 0 ? total : EPSILON;
    }

    /** How many ships this belief covers, not counting one ship of the other belief. */
    int shipsBesides(Belief other) {
        return other == this ? ships - 1 : ships;
    }
}
