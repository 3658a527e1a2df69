package org.arkush.api;

import java.util.function.BiFunction;
import org.arkush.api.rules.Memory;

/**
 * One step of a move. A game and its house rules return actions, and the referee carries them out in order, all or
 * nothing.
 *
 * <ul>
 *   <li>A {@link Change} alters the game's state. Games publish theirs for house rules to use.
 *   <li>An {@link Event} says what happened.
 *   <li>A {@link Remember} keeps a house rule's own value.
 *   <li>A {@link Move} is stored in place of the one typed, as when {@code place random} comes to real positions.
 *       Played from the same state, it must have the same effect.
 * </ul>
 */
public sealed interface Action permits Action.Change, Action.Remember, Event, Move {
    /** Changes a game's state. It may throw a {@link Refusal}. */
    record Change<S>(@Internal Class<S> stateType, @Internal BiFunction<S, Table, Step<S>> effect) implements Action {}

    /** Made by {@link Memory#becomes}. */
    @Internal
    record Remember<M>(Memory<M> memory, M value) implements Action {}
}
