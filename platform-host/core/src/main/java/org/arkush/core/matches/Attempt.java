package org.arkush.core.matches;

import java.util.OptionalInt;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.engine.referee.Position;

/**
 * A move as a client sends it.
 *
 * @param id makes a repeat harmless; empty for none
 * @param movesMade how many moves the client believes that this seat has made. Other seats' moves do not count, so two
 *     seats that act at once never make each other stale.
 */
public record Attempt(Seat seat, Move move, String id, OptionalInt movesMade) {
    /** The id of a random move made for a bot that failed. No client's id may look like this. */
    static final String FALLBACK = "!fallback";

    public static Attempt in(Position seen, Seat seat, Move move) {
        return new Attempt(seat, move, "", OptionalInt.of(seen.movesMadeBy(seat)));
    }

    Attempt asFallback() {
        return new Attempt(seat, move, FALLBACK, movesMade);
    }
}
