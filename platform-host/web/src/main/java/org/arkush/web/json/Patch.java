package org.arkush.web.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the JSON Patch (RFC 6902) from one document to the next. It uses only add, remove and replace. */
public final class Patch {
    /** How many items in a row may come or go and still be found as just that. */
    private static final int LOOK_AHEAD = 16;

    private final List<Object> operations = new ArrayList<>();
    private final List<Object> steps = new ArrayList<>();

    private Patch() {}

    /** Looks inside {@link Fields} and {@link Items}; any other value is replaced whole. */
    public static List<Object> between(Fields before, Fields after) {
        Patch patch = new Patch();
        patch.compare(before, after);
        return patch.operations;
    }

    private void compare(@Nullable Object before, @Nullable Object after) {
        if (before instanceof Fields old && after instanceof Fields now && old.hasTheNamesOf(now)) {
            for (int index = 0; index < now.size(); index++) {
                compareAt(now.name(index), old.at(index), now.at(index));
            }
        } else if (before instanceof Items<?> old && after instanceof Items<?> now) {
            align(old, now);
        } else {
            operations.add(Fields.of("op", "replace", "path", path().toString(), "value", after));
        }
    }

    private void compareAt(Object step, @Nullable Object before, @Nullable Object after) {
        if (!plainlySame(before, after)) {
            steps.add(step);
            compare(before, after);
            steps.remove(steps.size() - 1);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two lists are gone through only once, when they are aligned.
    private static boolean plainlySame(@Nullable Object before, @Nullable Object after) {
        if (before instanceof Derived<?> old && after instanceof Derived<?> now) {
            return old.source().equals(now.source());
        } else if (before instanceof Items<?> old && after instanceof Items<?> now) {
            return old.items() == now.items();
        }
        return Objects.equals(before, after);
    }

    /**
     * Greedy, and so not always the shortest way; but a move adds or drops a few items and leaves the rest in order.
     */
    private void align(Items<?> before, Items<?> after) {
        Object[] old = before.items().toArray();
        Object[] now = after.items().toArray();
        int from = 0;
        int to = 0;
        while (from < old.length && to < now.length) {
            if (Objects.equals(old[from], now[to])) {
                from++;
                to++;
                continue;
            }
            int shift = shift(old, from, now, to);
            if (shift == 0) {
                compareAt(to, before.at(from++), after.at(to++));
            }
            for (; shift > 0; shift--) {
                add(after, to++);
            }
            for (; shift < 0; shift++, from++) {
                remove(to);
            }
        }
        for (; from < old.length; from++) {
            remove(to);
        }
        for (; to < now.length; to++) {
            add(after, to);
        }
    }

    /** How many items came here, or if negative how many went, before the lists agree again; 0 if they do not. */
    private static int shift(Object[] old, int from, Object[] now, int to) {
        for (int count = 1; count <= LOOK_AHEAD; count++) {
            if (from + count < old.length && Objects.equals(old[from + count], now[to])) {
                return -count;
            } else if (to + count < now.length && Objects.equals(old[from], now[to + count])) {
                return count;
            }
        }
        return 0;
    }

    private StringBuilder path() {
        StringBuilder path = new StringBuilder();
        for (Object step : steps) {
            path.append('/').append(step);
        }
        return path;
    }

    private void add(Items<?> items, int index) {
        operations.add(
                Fields.of("op", "add", "path", path().append('/').append(index).toString(), "value", items.at(index)));
    }

    private void remove(int index) {
        operations.add(Fields.of(
                "op", "remove", "path", path().append('/').append(index).toString()));
    }
}
