package org.arkush.app.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object, from its names and values in turn. It is a flat array, since every socket keeps its last screen. */
public final class Fields {
    private final @Nullable Object[] namesAndValues;

    private Fields(@Nullable Object[] namesAndValues) {
        this.namesAndValues = namesAndValues;
    }

    /** No name may hold {@code /} or {@code ~}. */
    public static Fields of(@Nullable Object... namesAndValues) {
        return new Fields(namesAndValues);
    }

    public Fields and(@Nullable Object... more) {
        @Nullable Object[] all = Arrays.copyOf(namesAndValues, namesAndValues.length + more.length);
        System.arraycopy(more, 0, all, namesAndValues.length, more.length);
        return new Fields(all);
    }

    @JsonValue
    Map<String, @Nullable Object> value() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int index = 0; index < size(); index++) {
            fields.put(name(index), at(index));
        }
        return fields;
    }

    int size() {
        return namesAndValues.length / 2;
    }

    String name(int index) {
        return (String) requireNonNull(namesAndValues[2 * index]);
    }

    @Nullable
    Object at(int index) {
        return namesAndValues[2 * index + 1];
    }

    boolean hasTheNamesOf(Fields other) {
        boolean same = size() == other.size();
        for (int index = 0; same && index < size(); index++) {
            same = name(index).equals(other.name(index));
        }
        return same;
    }
}
