package org.arkush.engine.referee;

import java.util.List;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;

/**
 * An accepted move and what came of it.
 *
 * @param move in the form to be stored
 */
public record Played(Seat seat, Move move, List<Event> events, Position position, Effect effect) {
    /** What a move does to the game. */
    public enum Effect {
        /** The game advances, or a seat resigns. */
        MOVE,
        /** The game does not change: a request is made or answered. */
        TALK,
        /** The game returns to an earlier position. */
        TAKEBACK
    }

    /** Whether the viewer cannot tell that this move was made: it is not theirs, is not told, and passes no turn. */
    public boolean isHiddenFrom(Viewer viewer, Position before) {
        return !viewer.sitsAt(seat)
                && position.status().equals(before.status())
                && events.stream().allMatch(event -> event.asToldTo(viewer).isEmpty());
    }
}
