package org.arkush.api.options;

import org.arkush.api.GameInfo;

/** A head start that players have asked for, in one of three sizes. It comes to some values of one seat's own. */
public interface HeadStart {
    /** The one of the three that goes with the size. */
    <T> T bySize(T small, T medium, T big);

    /** The option must be one that {@linkplain GameInfo#withEachSeatsOwn each seat may have its own of}. */
    <T> void give(Option<T> option, T value);
}
