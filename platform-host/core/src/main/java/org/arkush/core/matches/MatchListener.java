package org.arkush.core.matches;

import org.arkush.api.Status;
import org.arkush.engine.referee.Played;

/**
 * Hears what happens to matches, once it is on disk. It is called from the match's mailbox, so it may submit a change to
 * that match but must never wait for one.
 */
public interface MatchListener {
    /** The match has new moves, participants or plugins, whichever process brought that about. */
    default void changed(Match match) {}

    /** This process has stored a move. Other processes that share the store do not announce it again. */
    default void moved(Match match, Played move) {}

    /** The move that was just announced has ended the match. */
    default void ended(Match match, Status.Over outcome) {}

    /** This process has stored a move or new participants. Other processes do not announce it again. */
    default void stored(Match match, MatchChange change) {}

    /** This process has started a match for players who did not ask for it. It is not called from a mailbox. */
    default void dealt(Match match) {}

    /** This process has created the match that follows this one. It is not called from a mailbox. */
    default void rematched(Match last, String nextId) {}
}
