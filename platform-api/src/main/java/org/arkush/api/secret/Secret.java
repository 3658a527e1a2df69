package org.arkush.api.secret;

import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.scene.Prompt;

/**
 * What one seat may hide in a {@link SecretGame}. For cells of a board, use {@link HiddenCells}.
 *
 * @param <S> an immutable secret
 */
public interface Secret<S> {
    /** Returns the verb of the move that hides it. Followed by {@code random}, that verb has one dealt. */
    String verb();

    /** Returns the purpose of the dice that deal it. Saved matches rest on it, so never change it. */
    default String name() {
        return "secret";
    }

    /** Returns an allowed secret at random. */
    S deal(Dice dice);

    /**
     * Returns a secret that differs a little from this one, such as in one digit. The computer takes such steps towards
     * secrets that fit its answers. The default deals afresh, which serves for up to some thousands of secrets.
     */
    default S vary(S secret, Dice dice) {
        return deal(dice);
    }

    /** Returns whether a secret that {@link #vary} gave may be hidden. */
    default boolean allows(S secret) {
        return true;
    }

    /** Reads an allowed secret as a player types it, or throws a {@link Refusal}. */
    S read(String typed);

    /** Writes a secret in the form that {@link #read} takes. */
    String write(S secret);

    /** Returns the prompt that asks this game's player for the secret, which will be sought on this panel. */
    Prompt prompt(String game, String panel);
}
