package org.arkush.api;

import java.util.List;

/** A new state, and the actions that follow from it. */
public record Step<S>(S state, List<Action> then) {
    public Step {
        then = List.copyOf(then);
    }

    public static <S> Step<S> to(S state, Action... then) {
        return new Step<>(state, List.of(then));
    }
}
