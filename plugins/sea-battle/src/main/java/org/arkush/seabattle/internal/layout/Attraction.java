package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Some ship must reach into an area, so each ship is drawn there as far as no other is likely to be. */
final class Attraction {
    private final List<Belief> beliefs;
    /** By belief: the berths that reach into the area. */
    private final int[][] reaching;
    /** By belief: what those berths' weights are now multiplied by. */
    private final double[] pull;

    Attraction(Area area, List<Belief> beliefs) {
        this.beliefs = beliefs;
        this.reaching = beliefs.stream()
                .map(belief -> IntStream.range(0, belief.berths.size())
                        .filter(way -> belief.berths.get(way).cellsIn(area) > 0)
                        .toArray())
                .toArray(int[][]::new);
        this.pull = new double[beliefs.size()];
        Arrays.fill(pull, 1);
    }

    /** Replaces its pull with one that suits the beliefs as they now stand. */
    void reweigh() {
        double[] staysOut = new double[beliefs.size()];
        Arrays.setAll(staysOut, this::chanceToStayOutUnpulled);
        for (int drawn = 0; drawn < beliefs.size(); drawn++) {
            Belief belief = beliefs.get(drawn);
            double othersStayOut = 1;
            for (int other = 0; other < beliefs.size(); other++) {
                othersStayOut *=
                        Belief.power(staysOut[other], beliefs.get(other).shipsBesides(belief));
            }
            double needed = 1 / Math.max(Belief.SLIM, 1 - othersStayOut);
            for (int way : reaching[drawn]) {
                belief.weights[way] *= needed / pull[drawn];
            }
            pull[drawn] = needed;
        }
    }

    private double chanceToStayOutUnpulled(int index) {
        Belief belief = beliefs.get(index);
        double inside = 0;
        for (int way : reaching[index]) {
            inside += belief.isWounded(way) ? 0 : belief.weights[way];
        }
        double outside = Math.max(0, belief.hiddenWeight() - inside);
        return outside / (outside + inside / pull[index]);
    }
}
