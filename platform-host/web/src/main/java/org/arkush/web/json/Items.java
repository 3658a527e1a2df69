package org.arkush.web.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** An array of the items' JSON. Equal items are taken to give equal JSON, so only those that change are converted. */
public record Items<T>(List<T> items, Function<T, Object> json) implements Lazy {
    /** For a few large items that keep their places: a patch looks inside each without first asking if it is equal. */
    public static <T> Items<Fields> inPlace(List<T> items, Function<T, Fields> json) {
        Fields[] converted = new Fields[items.size()];
        Arrays.setAll(converted, index -> json.apply(items.get(index)));
        return new Items<>(List.of(converted), fields -> fields);
    }

    @Override
    public void serialize(JsonGenerator out, SerializerProvider values) throws IOException {
        out.writeStartArray();
        for (int index = 0; index < items.size(); index++) {
            Lazy.write(at(index), out, values);
        }
        out.writeEndArray();
    }

    Object at(int index) {
        return json.apply(items.get(index));
    }
}
