package org.arkush.api.rules;

import org.arkush.api.Action;
import org.arkush.api.Internal;
import org.arkush.api.Table;

/** The key to an immutable value that a house rule keeps through a match. Read it with {@link Table#recall}. */
public final class Memory<M> {
    private final M initial;

    private Memory(M initial) {
        this.initial = initial;
    }

    /** Returns a new key, which has this value at the start of every match. */
    public static <M> Memory<M> startingWith(M initial) {
        return new Memory<>(initial);
    }

    @Internal
    public M initial() {
        return initial;
    }

    /** Returns the action that stores a new value. */
    public Action becomes(M value) {
        return new Action.Remember<>(this, value);
    }
}
