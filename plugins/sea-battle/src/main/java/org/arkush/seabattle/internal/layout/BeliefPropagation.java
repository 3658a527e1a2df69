package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * Estimates where each ship lies. There are far too many whole fleets to count, so it runs a few rounds of loopy belief
 * propagation, with a {@link ClueFactor} for each clue and an {@link OverlapFactor} between the ships.
 */
final class BeliefPropagation {
    private static final int ROUNDS = 2;
    /**
     * Limits the work for a move by steps and not by time. For large bent ships on a huge sea it allows no round at
     * all.
     */
    private static final int MAX_WEIGHT_UPDATES = 100_000;

    private BeliefPropagation() {}

    /** A belief for each group. With {@code crowded}, it also allows for the room that ships take from one another. */
    static List<Belief> run(List<ShipGroup> groups, KnownCells known, PaddedGrid board, boolean crowded) {
        List<Belief> beliefs =
                groups.stream().map(group -> new Belief(group, known)).toList();
        List<ClueConstraint> demands = known.constraints().stream()
                .filter(constraint -> constraint.least() > 0)
                .toList();
        long placements =
                beliefs.stream().mapToLong(belief -> belief.placements.size()).sum();
        long rounds = Math.min(ROUNDS, MAX_WEIGHT_UPDATES / (1 + placements * (beliefs.size() + demands.size())));
        if (rounds == 0) {
            return beliefs;
        }
        List<Runnable> factors = new ArrayList<>();
        demands.forEach(constraint -> factors.add(new ClueFactor(constraint.cells(), beliefs)::update));
        if (crowded) {
            factors.add(new OverlapFactor(board, beliefs)::update);
        }
        for (int round = 0; round < rounds; round++) {
            factors.forEach(Runnable::run);
        }
        return beliefs;
    }
}
