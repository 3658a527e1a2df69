package org.arkush.api.rules;

import org.arkush.api.Table;

/** The table together with the game's state as it stands. */
public interface Situation extends Table {
    /** The state, through the read-only type that the game publishes for it. */
    <S> S state(Class<S> published);
}
