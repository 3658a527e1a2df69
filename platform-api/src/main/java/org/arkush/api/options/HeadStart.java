package org.arkush.api.options;

import org.arkush.api.GameInfo;

/** A head start that players have asked for. The game grants it by setting options for the seat that gets it. */
public interface HeadStart {
    /** Returns whichever of the three arguments belongs to the size that was asked for. */
    <T> T bySize(T small, T medium, T big);

    /** Sets an option for that seat. The option must be declared with {@link GameInfo#withEachSeatsOwn}. */
    <T> void give(Option<T> option, T value);
}
