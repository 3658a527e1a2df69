package org.arkush.api;

import java.util.List;
import java.util.Set;
import org.arkush.api.scene.Prompt;
import org.pf4j.ExtensionPoint;

/**
 * A computer player: a stateless function of what its seat may know.
 *
 * @param <V> the view of the game that it plays
 */
public interface Bot<V> extends ExtensionPoint {
    /** From the weakest to the strongest. */
    enum Level {
        GENTLE,
        EASY,
        NORMAL,
        HARD;

        /** The one of the four that goes with this level. */
        public <T> T among(T gentle, T easy, T normal, T hard) {
            return switch (this) {
                case GENTLE -> gentle;
                case EASY -> easy;
                case NORMAL -> normal;
                case HARD -> hard;
            };
        }
    }

    /** The id of the game that it plays. */
    String game();

    /** The levels that it plays at. Where two bots offer one, a bot from another plugin is preferred to the game's own. */
    default Set<Level> levels() {
        return Set.of(Level.values());
    }

    /**
     * Chooses a move. A house rule may ask for one that the bot has never met, and then {@link Prompt#suggest} gives a
     * legal answer.
     *
     * @param prompts what the seat may do now; never empty
     */
    Move choose(V view, Level level, Terms terms, List<Prompt> prompts, Dice dice);
}
