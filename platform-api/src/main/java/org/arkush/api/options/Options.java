package org.arkush.api.options;

import org.arkush.api.GameInfo;
import org.arkush.api.Seat;

/** The values that options have in one match. */
public interface Options {
    <T> T get(Option<T> option);

    /** One seat's own value if it has one, and else the value that all share. See {@link GameInfo#withEachSeatsOwn}. */
    default <T> T get(Option<T> option, Seat seat) {
        return get(option);
    }
}
