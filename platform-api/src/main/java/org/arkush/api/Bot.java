package org.arkush.api;

import java.util.List;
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
        HARD
    }

    /** The id of the game that it plays. */
    String game();

    Level level();

    /**
     * Chooses a move. A house rule may ask for one that the bot has never met, and then {@link Prompt#suggest} gives a
     * legal answer.
     *
     * @param prompts what the seat may do now; never empty
     */
    Move choose(V view, Terms terms, List<Prompt> prompts, Dice dice);
}
