package org.arkush.core.live;

import org.arkush.api.Refusal;
import org.arkush.core.people.Person;

/** Somebody who has a match on their screen. */
public interface Follower {
    Person person();

    /** The match, or who is present at it, may have changed. */
    void refresh();

    /** The match cannot be shown any longer. */
    void dismiss(Refusal reason);
}
