package org.arkush.web.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An object, from its names and values in turn. It is a flat array, since every socket keeps its last screen. */
public final class Fields implements Lazy {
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

    @Override
    public void serialize(JsonGenerator out, SerializerProvider values) throws IOException {
        out.writeStartObject();
        for (int index = 0; index < size(); index++) {
            out.writeFieldName(name(index));
            Lazy.write(at(index), out, values);
        }
        out.writeEndObject();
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
