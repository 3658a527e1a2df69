package org.arkush.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes the next list from the last, for states that never change in place. */
public final class Immutables {
    private Immutables() {}

    public static <T> List<T> plus(List<T> list, T last) {
        return joined(list, List.of(last));
    }

    public static <T> List<T> joined(List<T> first, List<T> then) {
        List<T> both = new ArrayList<>(first.size() + then.size());
        both.addAll(first);
        both.addAll(then);
        return List.copyOf(both);
    }

    /** Without the first item that equals this one. */
    public static <T> List<T> minus(List<T> list, T unwanted) {
        List<T> rest = new ArrayList<>(list);
        rest.remove(unwanted);
        return Collections.unmodifiableList(rest);
    }
}
