package org.arkush.paperwar.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.foldedsheet.Muster;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;

/** The state of a war. */
public record WarState(Muster muster, List<Unit> units, List<Dot> dots, Seat shooter) implements War {
    /** The units that have been placed, unhurt. */
    static List<Unit> deployed(Muster muster) {
        return muster.placed().stream().map(place -> new Unit(place, 0, false)).toList();
    }

    WarState withMuster(Muster next) {
        return new WarState(next, next.isDone() && !muster.isDone() ? deployed(next) : units, dots, shooter);
    }

    WarState after(Dot dot) {
        return new WarState(
                muster, units, Stream.concat(dots.stream(), Stream.of(dot)).toList(), shooter);
    }

    public WarState withUnits(List<Unit> changed) {
        return new WarState(muster, List.copyOf(changed), dots, shooter);
    }

    public WarState withShooter(Seat next) {
        return new WarState(muster, units, dots, next);
    }
}
