package org.arkush.app.store;

/** Hears what happens in the store. It is called on one thread, which it must not hold up. */
public interface News {
    /** The match has at least this many moves, and its company at least this revision. */
    record Change(String matchId, int moves, int revision) {}

    void changed(Change change);

    /** The connection was lost and is back, so any match may have changed unheard. */
    void interrupted();

    /** A line that some server, maybe this one, gave to {@link MatchStore#gossip}. */
    void overheard(String line);
}
