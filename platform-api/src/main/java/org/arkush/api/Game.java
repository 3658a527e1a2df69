package org.arkush.api;

import java.util.List;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.pf4j.ExtensionPoint;

/**
 * The rules of one game, as pure functions of an immutable state.
 *
 * <p>A match is its set-up plus its moves, so the host saves and resumes it by replaying, and a game serialises
 * nothing. In return every method must give the same result for the same arguments: take randomness from
 * {@link Table#dice}, and never let the order of a hash set decide anything.
 *
 * @param <S> the whole state, secrets included
 * @param <V> what one viewer may know of it
 */
public interface Game<S, V> extends ExtensionPoint {
    GameInfo info();

    /** Throws a {@link Refusal} if these terms cannot be played, before any match begins. */
    default void check(Terms terms) {}

    /** The rules under these terms, in plain sentences. Each house rule's own sentence follows them. */
    List<Text> explain(Terms terms);

    /** Says what a head start is under these terms. A game that gives nothing offers none. */
    default void giveHeadStart(HeadStart start, Terms terms) {}

    /** Says what players' formulas may know. With nothing here they know only the standard answer. */
    default void publish(Facts<S, V> facts) {}

    S start(Table table);

    /** What follows from the start, such as the cue of the first turn. Nobody is told of events here. */
    default List<Action> opening(S state, Table table) {
        return List.of();
    }

    /**
     * Plays a move, or throws a {@link Refusal}. The host has already checked that the seat is awaited and that the
     * verb is one of {@link GameInfo#verbs}.
     */
    Step<S> play(S state, Seat seat, Move move, Table table);

    /** Lets the others play on after a seat has resigned. It is called only while two or more seats remain. */
    default Step<S> withdraw(S state, Seat seat, Table table) {
        return Step.to(state);
    }

    Status status(S state, Table table);

    /** All that the viewer may know. Scenes and bots get this and never the state. */
    V view(S state, Viewer viewer, Terms terms);

    Scene draw(V view, Terms terms);

    /**
     * For the checks: whatever house rules have put into this state, for hints and bots to rely on, that is not true.
     */
    default List<Text> untruths(S state, Terms terms) {
        return List.of();
    }
}
