package org.arkush.api.options;

import org.arkush.api.GameInfo;
import org.arkush.api.rules.Question;

/**
 * A head start that players have asked for. The game grants it by setting options for the seat that gets it. The host
 * withholds one of extra moves or spare points if a house rule or a formula changes who wins, since it might then harm.
 */
public interface HeadStart {
    /** Returns whichever of the three arguments belongs to the size that was asked for. */
    <T> T bySize(T small, T medium, T big);

    /** Sets an option for that seat. The option must be declared with {@link GameInfo#withEachSeatsOwn}. */
    <T> void give(Option<T> option, T value);

    /**
     * Returns a head start that gives its options only if no house rule or formula amends this question. They then take
     * the place of any values that were given before.
     */
    default HeadStart assuming(Question<?, ?, ?> question) {
        return this;
    }
}
