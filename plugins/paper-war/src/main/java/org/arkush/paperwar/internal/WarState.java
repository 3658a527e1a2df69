package org.arkush.paperwar.internal;

import java.util.Collections;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.foldedsheet.Muster;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;

/** The state of a war. */
public record WarState(Muster muster, List<Unit> units, List<Dot> dots, Turn turn) implements War {
    /**
     * The current turn.
     *
     * @param started the shooter of every turn so far, including this one
     */
    record Turn(Seat shooter, int shotsLeft, double dotSize, List<Seat> started) {}

    /** The units that have been placed, unhurt. */
    static List<Unit> deployed(Muster muster) {
        return muster.placed().stream().map(place -> new Unit(place, 0, false)).toList();
    }

    @Override
    public Seat shooter() {
        return turn.shooter();
    }

    @Override
    public int shotsLeft() {
        return turn.shotsLeft();
    }

    /** How many of this seat's turns have started. */
    int turnsOf(Seat seat) {
        return Collections.frequency(turn.started(), seat);
    }

    /** Whether either army has no living unit. */
    boolean isWipedOut() {
        return living(Seat.ONE).isEmpty() || living(Seat.TWO).isEmpty();
    }

    /** Starts a turn for this seat, with placeholders for its number of shots and its dot size. */
    WarState startingTurnOf(Seat shooter) {
        return with(new Turn(shooter, 1, turn.dotSize(), Immutables.plus(turn.started(), shooter)));
    }

    public WarState withMuster(Muster next) {
        return new WarState(next, next.isDone() && !muster.isDone() ? deployed(next) : units, dots, turn);
    }

    WarState after(Dot dot) {
        return new WarState(muster, units, Immutables.plus(dots, dot), turn);
    }

    public WarState withUnits(List<Unit> changed) {
        return new WarState(muster, List.copyOf(changed), dots, turn);
    }

    WarState with(Turn next) {
        return new WarState(muster, units, dots, next);
    }

    public WarState withShotsLeft(int shots) {
        return with(new Turn(shooter(), shots, turn.dotSize(), turn.started()));
    }
}
