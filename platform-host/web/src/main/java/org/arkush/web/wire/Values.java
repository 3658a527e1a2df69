package org.arkush.web.wire;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.engine.words.Words;

/** How the values that are not JSON objects are written: texts, cells and enum constants. */
public final class Values {
    private interface Writer<T> {
        void write(T value, JsonGenerator out, SerializerProvider context) throws IOException;
    }

    private Values() {}

    public static String named(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** To write a text, Jackson must be given the reader's {@link Words} as an attribute. */
    public static SimpleModule serializers() {
        SimpleModule module = new SimpleModule();
        add(
                module,
                Text.class,
                (text, out, context) -> out.writeString(wordsOf(context).say(text)));
        add(module, Cell.class, (cell, out, context) -> out.writeArray(new int[] {cell.column(), cell.row()}, 0, 2));
        add(module, Enum.class, (constant, out, context) -> out.writeString(named(constant)));
        return module;
    }

    private static Words wordsOf(SerializerProvider context) {
        return (Words) Objects.requireNonNull(context.getAttribute(Words.class), "A text was written with no words");
    }

    private static <T> void add(SimpleModule module, Class<T> type, Writer<T> writer) {
        module.addSerializer(type, new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider context) throws IOException {
                writer.write(value, out, context);
            }
        });
    }
}
