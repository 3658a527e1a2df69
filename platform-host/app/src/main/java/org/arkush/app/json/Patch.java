package org.arkush.app.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the JSON Patch (RFC 6902) from one document to the next. It uses only add, remove and replace. */
public final class Patch {
    private final List<Object> operations = new ArrayList<>();
    private final StringBuilder path = new StringBuilder();

    private record Setting(String op, String path, @Nullable Object value) {}

    private record Removal(String op, String path) {}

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
            operations.add(new Setting("replace", path.toString(), after));
        }
    }

    private void compareAt(Object step, @Nullable Object before, @Nullable Object after) {
        boolean same = (before instanceof Derived<?> old && after instanceof Derived<?> now)
                ? old.source().equals(now.source())
                : Objects.equals(before, after);
        if (!same) {
            int length = path.length();
            path.append('/').append(step);
            compare(before, after);
            path.setLength(length);
        }
    }

    /** Greedy, and so not always the shortest way; but a move adds or drops a few items and leaves the rest in order. */
    private void align(Items<?> before, Items<?> after) {
        List<?> old = before.items();
        List<?> now = after.items();
        int from = 0;
        int to = 0;
        while (from < old.size() || to < now.size()) {
            if (from < old.size() && to < now.size() && Objects.equals(old.get(from), now.get(to))) {
                from++;
                to++;
                continue;
            }
            boolean oldStays = from < old.size() && holds(now, to + 1, old.get(from));
            boolean newWasThere = to < now.size() && holds(old, from + 1, now.get(to));
            if (to == now.size() || (newWasThere && !oldStays)) {
                operations.add(new Removal("remove", path + "/" + to));
                from++;
            } else if (from == old.size() || oldStays) {
                operations.add(new Setting("add", path + "/" + to, after.at(to)));
                to++;
            } else {
                compareAt(to, before.at(from), after.at(to));
                from++;
                to++;
            }
        }
    }

    private static boolean holds(List<?> items, int start, Object item) {
        for (int index = start; index < items.size(); index++) {
            if (Objects.equals(items.get(index), item)) {
                return true;
            }
        }
        return false;
    }
}
