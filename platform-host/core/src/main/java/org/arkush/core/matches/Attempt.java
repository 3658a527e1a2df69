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
 * @param warn whether it is {@link HeldBack} if it would end the match against the seat that makes it
 */
public record Attempt(Seat seat, Move move, String id, OptionalInt movesMade, boolean warn) {
    /** The id of a random move made for a bot that failed. No client's id may look like this. */
    static final String FALLBACK = "!fallback";

    /** The id of the first of the random moves that end a turn whose time has run out. */
    static final String LATE = "!late";

    public static Attempt in(Position seen, Seat seat, Move move) {
        return new Attempt(seat, move, "", OptionalInt.of(seen.movesMadeBy(seat)), false);
    }

    public Attempt warning(boolean wanted) {
        return new Attempt(seat, move, id, movesMade, wanted);
    }

    Attempt asFallback() {
        return new Attempt(seat, move, FALLBACK, movesMade, warn);
    }
}
