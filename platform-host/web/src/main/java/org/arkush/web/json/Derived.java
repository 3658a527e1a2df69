package org.arkush.web.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.function.Function;

/** JSON that depends on its source alone, and so is not worked out again while that stays equal. */
public record Derived<T>(T source, Function<T, Object> json) implements Lazy {
    @Override
    public void serialize(JsonGenerator out, SerializerProvider values) throws IOException {
        Lazy.write(json.apply(source), out, values);
    }
}
