package org.arkush.web.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A value that writes itself, and only when it is sent. */
interface Lazy extends JsonSerializable {
    @Override
    default void serializeWithType(JsonGenerator out, SerializerProvider values, TypeSerializer type)
            throws IOException {
        serialize(out, values);
    }

    /** The commonest values skip Jackson's search for a serialiser. */
    static void write(@Nullable Object value, JsonGenerator out, SerializerProvider values) throws IOException {
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Lazy lazy) {
            lazy.serialize(out, values);
        } else if (value instanceof int[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else {
            values.defaultSerializeValue(value, out);
        }
    }
}
