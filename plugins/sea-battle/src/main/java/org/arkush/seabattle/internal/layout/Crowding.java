package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.List;

/**
 * A berth is only as likely as it is that every other ship keeps out of its way, which favours edges and nooks.
 *
 * <p>Trying each berth against each other would be slow. But a straight ship that reaches into a zone has one more cell
 * in it than it has joints between cells, so its chance to be there is the sum over the zone of its cells' chances less
 * its joints' chances. For a bent ship that is an estimate.
 */
final class Crowding {
    private final List<Belief> beliefs;
    /** By crowded belief, crowding belief and berth: the chance that one crowding ship leaves the berth free. */
    private final double[][][] room;
    /** By {@link Hull#parts part}: the chance that the crowding ship has it, taken as negative for a joint. */
    private final double[] presence;

    Crowding(Waters waters, List<Belief> beliefs) {
        this.beliefs = beliefs;
        this.presence = new double[Hull.PARTS_IN_A_PLACE * waters.length()];
        this.room = new double[beliefs.size()][beliefs.size()][];
        for (int crowded = 0; crowded < room.length; crowded++) {
            for (int crowding = 0; crowding < room.length; crowding++) {
                room[crowded][crowding] = new double[beliefs.get(crowded).berths.size()];
                Arrays.fill(room[crowded][crowding], 1);
            }
        }
    }

    /** Replaces its factors in the weights with ones that suit the beliefs as they now stand. */
    void reweigh() {
        for (int crowded = 0; crowded < room.length; crowded++) {
            for (int crowding = 0; crowding < room.length; crowding++) {
                int ships = beliefs.get(crowding).shipsBesides(beliefs.get(crowded));
                if (ships > 0) {
                    findPresence(beliefs.get(crowding), room[crowding][crowded]);
                    makeRoom(beliefs.get(crowded), room[crowded][crowding], ships);
                }
            }
        }
    }

    /** Where the ship would lie if it did not already give way to the one that it is about to crowd. */
    private void findPresence(Belief belief, double[] givenWay) {
        double total = 0;
        for (int way = 0; way < givenWay.length; way++) {
            total += belief.isWounded(way) ? 0 : belief.weights[way] / givenWay[way];
        }
        Arrays.fill(presence, 0);
        for (int way = 0; way < givenWay.length; way++) {
            if (total > 0 && !belief.isWounded(way)) {
                Berth berth = belief.berths.get(way);
                double chance = belief.weights[way] / (givenWay[way] * total);
                int origin = Hull.PARTS_IN_A_PLACE * berth.origin();
                int[] parts = berth.hull().parts;
                for (int part = 0; part < parts.length; part++) {
                    presence[origin + parts[part]] += part < berth.size() ? chance : -chance;
                }
            }
        }
    }

    private void makeRoom(Belief belief, double[] free, int ships) {
        for (int way = 0; way < free.length; way++) {
            Berth berth = belief.berths.get(way);
            int origin = Hull.PARTS_IN_A_PLACE * berth.origin();
            double left = 1;
            for (int part : berth.hull().zone) {
                left -= presence[origin + part];
            }
            left = Math.max(Belief.SLIM, left);
            belief.weights[way] *= Belief.power(left / free[way], ships);
            free[way] = left;
        }
    }
}
