package org.arkush.api;

import java.util.List;
import java.util.Map;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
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
    /** Returns the game's id, seats, verbs and options. */
    GameInfo info();

    /** Throws a {@link Refusal} if these terms cannot be played, before any match begins. */
    default void check(Terms terms) {}

    /** Explains the rules under these terms in plain sentences. The host adds each house rule's own sentence. */
    List<Text> explain(Terms terms);

    /**
     * Returns the options that have no effect under these terms, each with a sentence that says why. The form shows
     * that sentence in place of the option's control.
     */
    default Map<Option<?>, Text> unusedOptions(Terms terms) {
        return Map.of();
    }

    /** Gives a seat a head start by setting options for it. If this sets none, the game offers no head start. */
    default void giveHeadStart(HeadStart start, Terms terms) {}

    /** Declares the facts that players' formulas can read. By default they can read only the standard answer. */
    default void publish(Facts<S, V> facts) {}

    /** Returns the state before the first move. */
    S start(Table table);

    /** Returns the actions to run at the start, such as the first turn's cue. Nobody is told of their events. */
    default List<Action> opening(S state, Table table) {
        return List.of();
    }

    /**
     * Plays a move, or throws a {@link Refusal}. The host has already checked that the seat may move now and that the
     * verb is one of {@link GameInfo#verbs}.
     */
    Step<S> play(S state, Seat seat, Move move, Table table);

    /**
     * Lets the others play on after a seat has resigned. It is called only while two or more seats remain. By default,
     * a {@link TurnBased} state takes the seat out of its turns, and passes the turn on if it was that seat's.
     */
    @SuppressWarnings("unchecked") // A turn-based state names its own type.
    default Step<S> withdraw(S state, Seat seat, Table table) {
        if (state instanceof TurnBased<?> turnBased) {
            return Step.to((S) turnBased.withTurns(
                    turns -> turns.mover().equals(seat) ? turns.without(seat).next() : turns.without(seat)));
        }
        return Step.to(state);
    }

    /** Returns which seats may move now, or how the match ended. */
    Status status(S state, Table table);

    /** Returns all that the viewer may know. Scenes and bots get this view, and never the state. */
    V view(S state, Viewer viewer, Terms terms);

    /** Draws a view, with a prompt for each kind of move that its viewer may make. */
    Scene draw(V view, Terms terms);

    /**
     * Lists the false statements in this state, for {@code arkush check} to report. Override it if house rules can
     * store claims in your state that hints and bots rely on.
     */
    default List<Text> untruths(S state, Terms terms) {
        return List.of();
    }
}
