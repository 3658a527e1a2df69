package org.arkush.api;

import java.util.List;
import java.util.Set;
import org.arkush.api.rules.Question;
import org.arkush.api.scene.Prompt;
import org.pf4j.ExtensionPoint;

/**
 * A computer player: a stateless function of what its seat may know.
 *
 * @param <V> the view of the game that it plays
 */
public interface Bot<V> extends ExtensionPoint {
    /** How strongly the computer plays, from the weakest to the strongest. */
    enum Level {
        GENTLE,
        EASY,
        NORMAL,
        HARD;

        /** Returns whichever of the four arguments belongs to this level. */
        public <T> T among(T gentle, T easy, T normal, T hard) {
            return switch (this) {
                case GENTLE -> gentle;
                case EASY -> easy;
                case NORMAL -> normal;
                case HARD -> hard;
            };
        }
    }

    /** Returns the id of the game that this bot plays. */
    String game();

    /**
     * Returns the levels that this bot plays at. If the game's own bot and a bot from another plugin offer the same
     * level, the other plugin's bot is used.
     */
    default Set<Level> levels() {
        return Set.of(Level.values());
    }

    /**
     * Returns the questions whose standard answers this bot takes for granted. If a house rule or a formula amends one
     * of them, the host passes over the bot, and uses the game's next one or its own computer player.
     */
    default List<Question<?, ?, ?>> assumes() {
        return List.of();
    }

    /**
     * Chooses a move. A house rule may add a prompt that the bot does not know; {@link Prompt#suggest} gives a legal
     * answer to it.
     *
     * @param prompts what the seat may do now; never empty
     */
    Move choose(V view, Level level, Terms terms, List<Prompt> prompts, Dice dice);
}
