package org.arkush.api;

import java.util.List;

/** The result of a move or a change: the new state, and the actions to run next. */
public record Step<S>(S state, List<Action> then) {
    public Step {
        then = List.copyOf(then);
    }

    public static <S> Step<S> to(S state, Action... then) {
        return new Step<>(state, List.of(then));
    }
}
