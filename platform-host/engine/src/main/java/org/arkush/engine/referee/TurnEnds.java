package org.arkush.engine.referee;

import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.api.Seat;
import org.arkush.api.TurnBased;
import org.arkush.api.Viewer;
import org.arkush.engine.plugins.PluginFault;

/** Tells where one turn of a seat ends and its next begins, when no other seat's turn comes between. */
public final class TurnEnds {
    private TurnEnds() {}

    /**
     * Whether the seat that is still awaited after its move is in a new turn. A move that others cannot see ends none.
     *
     * @param begunTogether whether other seats were awaited too at some point of this turn
     */
    public static boolean isNewTurn(Referee referee, Position before, Played played, boolean begunTogether) {
        Position after = played.position();
        if (before.playing().size() == 1) {
            return true;
        } else if (played.isHiddenFrom(Viewer.SPECTATOR, before)) {
            return false;
        }
        return (begunTogether && before.inTurn().size() == 1)
                || after.awaitsAnotherThan(before)
                || turnsTaken(referee, after, played.seat()) > turnsTaken(referee, before, played.seat());
    }

    /** Zero in a game that keeps no {@link Turns}. */
    private static int turnsTaken(Referee referee, Position position, Seat seat) {
        AtomicInteger taken = new AtomicInteger();
        if (position.state() instanceof TurnBased<?> state) {
            PluginFault.run(
                    referee.setup().game().plugin(),
                    () -> state.withTurns(turns -> {
                        taken.set(turns.takenBy(seat));
                        return turns;
                    }));
        }
        return taken.get();
    }
}
