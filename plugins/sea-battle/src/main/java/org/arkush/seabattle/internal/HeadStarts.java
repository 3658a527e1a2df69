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
        double hundreds = SeaBattle.grid(terms).area() / (earlyShotsCountDouble(terms) ? 200.0 : 100.0);
        int few = (int) Math.ceil(FEW * hundreds);
        int many = Math.max(few + 1, (int) Math.ceil(MANY * hundreds));
        giveMore(start, SeaBattle.OPENING_SHOTS, start.bySize(few, many, many), terms);
        giveMore(start, SeaBattle.EXTRA_SHOTS, start.bySize(0, 0, 1), terms);
    }

    /**
     * Early shots are worth more when a sinking weakens the other side's salvos, or when every ship has a vital cell.
     */
    private static boolean earlyShotsCountDouble(Terms terms) {
        return !terms.isStandard(SeaBattle.SHOTS_IN_TURN)
                || terms.seats().stream()
                        .flatMap(seat -> Fleet.of(seat, terms).ships().stream())
                        .allMatch(Design::hasVitalCells);
    }

    private static void giveMore(HeadStart start, Option<Integer> shots, int more, Terms terms) {
        if (more > 0) {
            start.give(shots, Math.min(Volleys.MAX_SHOTS, terms.get(shots) + more));
        }
    }
}
