package org.arkush.seabattle.internal;

import org.arkush.api.Terms;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;

/** A head start is extra shots in the first turn. The biggest also adds one shot to every turn. */
final class HeadStarts {
    /** The opening shots for each hundred cells of the sea. */
    private static final int FEW = 5;

    private static final int MANY = 12;

    private HeadStarts() {}

    static void give(HeadStart start, Terms terms) {
        // Early shots count double when every ship has a vital cell. They may under a rule for the number of shots too,
        // since a sinking then tends to weaken the other side's salvos.
        double hundreds = SeaBattle.grid(terms).area() / 100.0;
        giveOpeningShots(start, hundreds / 2, terms);
        if (!everyShipHasAHead(terms)) {
            giveOpeningShots(start.assuming(SeaBattle.SHOTS_IN_TURN), hundreds, terms);
        }
        giveMore(start, SeaBattle.EXTRA_SHOTS, start.bySize(0, 0, 1), terms);
    }

    private static void giveOpeningShots(HeadStart start, double hundreds, Terms terms) {
        int few = (int) Math.ceil(FEW * hundreds);
        int many = Math.max(few + 1, (int) Math.ceil(MANY * hundreds));
        giveMore(start, SeaBattle.OPENING_SHOTS, start.bySize(few, many, many), terms);
    }

    private static boolean everyShipHasAHead(Terms terms) {
        return terms.seats().stream()
                .flatMap(seat -> Fleet.of(seat, terms).ships().stream())
                .allMatch(Design::hasVitalCells);
    }

    private static void giveMore(HeadStart start, Option<Integer> shots, int more, Terms terms) {
        if (more > 0) {
            start.give(shots, Math.min(Volleys.MAX_SHOTS, terms.get(shots) + more));
        }
    }
}
