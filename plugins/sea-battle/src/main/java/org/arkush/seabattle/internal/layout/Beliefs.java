package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * Where each ship is believed to lie. There are far too many whole fleets to count, so this is belief propagation: for a
 * few rounds the riddles draw the ships in and the ships push one another away, until the beliefs agree.
 */
final class Beliefs {
    private static final int ROUNDS = 2;
    /** Bounds a move by steps and not by time. For large bent ships on a huge sea, no round fits. */
    private static final int MOST_REWEIGHINGS = 100_000;

    private Beliefs() {}

    /** If {@code crowded}, it also allows for the room that the ships take from one another */
    static List<Belief> about(List<Squadron> squadrons, Knowledge known, Waters waters, boolean crowded) {
        List<Belief> beliefs =
                squadrons.stream().map(squadron -> new Belief(squadron, known)).toList();
        List<Riddle> demands =
                known.riddles().stream().filter(riddle -> riddle.least() > 0).toList();
        long berths = beliefs.stream().mapToLong(belief -> belief.berths.size()).sum();
        long rounds = Math.min(ROUNDS, MOST_REWEIGHINGS / (1 + berths * (beliefs.size() + demands.size())));
        if (rounds == 0) {
            return beliefs;
        }
        List<Runnable> influences = new ArrayList<>();
        demands.forEach(riddle -> influences.add(new Attraction(riddle.cells(), beliefs)::reweigh));
        if (crowded) {
            influences.add(new Crowding(waters, beliefs)::reweigh);
        }
        for (int round = 0; round < rounds; round++) {
            influences.forEach(Runnable::run);
        }
        return beliefs;
    }
}
