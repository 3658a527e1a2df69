package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.List;

/**
 * The factor of the {@link BeliefPropagation} that keeps ships apart. It weights a placement by the chance that no
 * other ship is in its zone (its cells and margin), which favours edges and corners.
 *
 * <p>Comparing every pair of placements would be slow, so it uses inclusion-exclusion. Call the border between two
 * neighbouring cells of a ship a joint. A straight ship that enters a zone has exactly one more cell than joints in it.
 * Its chance to be there is therefore the sum of its cells' chances minus the sum of its joints' chances. For a bent
 * ship this is an estimate.
 */
final class OverlapFactor {
    private final List<Belief> beliefs;
    /**
     * Indexed by belief, other belief and placement: the chance that one ship of the other belief leaves that placement
     * free.
     */
    private final double[][][] room;
    /** For each {@link Hull#parts part}, the chance that the other ship covers it. It is negative for a joint. */
    private final double[] presence;

    OverlapFactor(PaddedGrid board, List<Belief> beliefs) {
        this.beliefs = beliefs;
        this.presence = new double[Hull.PARTS_PER_CELL * board.length()];
        this.room = new double[beliefs.size()][beliefs.size()][];
        for (int crowded = 0; crowded < room.length; crowded++) {
            for (int crowding = 0; crowding < room.length; crowding++) {
                room[crowded][crowding] =
                        new double[beliefs.get(crowded).placements.size()];
                Arrays.fill(room[crowded][crowding], 1);
            }
        }
    }

    /** Recomputes this factor from the current beliefs. */
    void update() {
        for (int crowded = 0; crowded < room.length; crowded++) {
            for (int crowding = 0; crowding < room.length; crowding++) {
                int ships = beliefs.get(crowding).shipsBesides(beliefs.get(crowded));
                if (ships > 0) {
                    findPresence(beliefs.get(crowding), room[crowding][crowded]);
                    applyMessage(beliefs.get(crowded), room[crowded][crowding], ships);
                }
            }
        }
    }

    /** Fills {@link #presence} from a belief, leaving out the message that it received from the ship being updated. */
    private void findPresence(Belief belief, double[] received) {
        double total = 0;
        for (int i = 0; i < received.length; i++) {
            total += belief.isWounded(i) ? 0 : belief.weights[i] / received[i];
        }
        Arrays.fill(presence, 0);
        for (int i = 0; i < received.length; i++) {
            if (total > 0 && !belief.isWounded(i)) {
                Placement placement = belief.placements.get(i);
                double chance = belief.weights[i] / (received[i] * total);
                int origin = Hull.PARTS_PER_CELL * placement.origin();
                int[] parts = placement.hull().parts;
                for (int part = 0; part < parts.length; part++) {
                    presence[origin + parts[part]] += part < placement.size() ? chance : -chance;
                }
            }
        }
    }

    private void applyMessage(Belief belief, double[] free, int ships) {
        for (int i = 0; i < free.length; i++) {
            Placement placement = belief.placements.get(i);
            int origin = Hull.PARTS_PER_CELL * placement.origin();
            double left = 1;
            for (int part : placement.hull().zone) {
                left -= presence[origin + part];
            }
            left = Math.max(Belief.EPSILON, left);
            belief.weights[i] *= Belief.power(left / free[i], ships);
            free[i] = left;
        }
    }
}
