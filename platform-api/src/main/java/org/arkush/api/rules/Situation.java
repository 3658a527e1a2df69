package org.arkush.api.rules;

import org.arkush.api.Table;

/** A {@link Table} that also gives the game's current state. */
public interface Situation extends Table {
    /** Returns the state, as the read-only type that the game publishes for it. */
    <S> S state(Class<S> published);
}
