package org.arkush.api;

import java.util.function.UnaryOperator;

/**
 * A game's state that holds {@link Turns}. House rules can then make a seat {@linkplain Turns#miss miss a turn}, and a
 * seat that {@linkplain Game#withdraw resigns} is passed over.
 *
 * @param <S> the type of the state itself
 */
public interface TurnBased<S> {
    /** Returns this state with its turns changed, as in {@code state.withTurns(Turns::next)}. */
    S withTurns(UnaryOperator<Turns> change);
}
