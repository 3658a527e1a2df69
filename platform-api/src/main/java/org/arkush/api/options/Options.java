package org.arkush.api.options;

import org.arkush.api.GameInfo;
import org.arkush.api.Seat;

/** The values that options have in one match. */
public interface Options {
    /** Returns the value that all seats share. The option must be declared in {@code info()}. */
    <T> T get(Option<T> option);

    /** Returns a seat's own value if it has one, and else the shared one. See {@link GameInfo#withEachSeatsOwn}. */
    default <T> T get(Option<T> option, Seat seat) {
        return get(option);
    }
}
