package org.arkush.paperracing;

import org.arkush.api.EventKind;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.rules.Term;

/**
 * The questions that a race asks its rulebook, and its events. It also asks the questions that all games without
 * secrets share.
 */
public final class PaperRacing {
    public static final String ID = "paper-racing";

    /** The speed limit of a point that has none. */
    public static final int NO_LIMIT = 99;

    /** A car has driven a line that ends here. It is also the verb. */
    @EventKind({"seat", "at"})
    public static final String DRIVE = "drive";

    /** A car has crashed, and goes on from this point. */
    @EventKind({"seat", "at"})
    public static final String CRASH = "crash";

    /** A car has crossed the finish. */
    @EventKind("seat")
    public static final String FINISHED = "finished";

    /** How many steps may a line have that touches this point of the road? A longer one is a crash. Points with a limit are hatched. */
    public static final Term<RoadPoint, Integer> SPEED_LIMIT =
            Term.of("paper-racing.question.speed-limit", (point, terms) -> NO_LIMIT);

    /**
     * A point of the road.
     *
     * @param along how far along the track it lies, from 0 to 100
     */
    public record RoadPoint(Cell at, int along) {
        @Internal
        public RoadPoint {}
    }

    private PaperRacing() {}
}
