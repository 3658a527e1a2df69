package org.arkush.paperwar.internal;

import java.util.List;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
import org.arkush.foldedsheet.Muster;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;

/**
 * The state of a war.
 *
 * @param dotSize the size of this turn's dots
 */
public record WarState(Muster muster, List<Unit> units, List<Dot> dots, Turns turns, int shotsLeft, double dotSize)
        implements War, TurnBased<WarState> {
    /** The units that have been placed, unhurt. */
    static List<Unit> deployed(Muster muster) {
        return muster.placed().stream().map(place -> new Unit(place, 0, false)).toList();
    }

    @Override
    public Seat shooter() {
        return turns.mover();
    }

    /** Whether either army has no living unit. */
    boolean isWipedOut() {
        return living(Seat.ONE).isEmpty() || living(Seat.TWO).isEmpty();
    }

    @Override
    public WarState withTurns(UnaryOperator<Turns> change) {
        return new WarState(muster, units, dots, change.apply(turns), shotsLeft, dotSize);
    }

    public WarState withMuster(Muster next) {
        List<Unit> now = next.isDone() && !muster.isDone() ? deployed(next) : units;
        return new WarState(next, now, dots, turns, shotsLeft, dotSize);
    }

    WarState after(Dot dot) {
        return new WarState(muster, units, Immutables.plus(dots, dot), turns, shotsLeft, dotSize);
    }

    public WarState withUnits(List<Unit> changed) {
        return new WarState(muster, List.copyOf(changed), dots, turns, shotsLeft, dotSize);
    }

    public WarState withShotsLeft(int shots) {
        return new WarState(muster, units, dots, turns, shots, dotSize);
    }
}
