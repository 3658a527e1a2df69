package org.arkush.core.live;

import org.arkush.api.Refusal;
import org.arkush.core.people.Person;

/** Somebody who has a match on their screen. */
public interface Follower {
    Person person();

    /** False while the match is out of their sight, as in a background tab. */
    default boolean isLooking() {
        return true;
    }

    /** The match, or who is present at it, may have changed. */
    void refresh();

    /** A player has sent this, maybe the follower themselves. */
    default void hear(Remark remark) {}

    /** The match cannot be shown any longer. */
    void dismiss(Refusal reason);
}
