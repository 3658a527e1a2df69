package org.arkush.web.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import io.javalin.http.HttpStatus;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.arkush.engine.words.Words;
import org.arkush.web.wire.Values;
import org.jspecify.annotations.Nullable;

/** Reads and writes the JSON of requests and messages. */
public final class Json {
    private static final int DEEPEST_NESTING = 16;

    /** It is held to as the JSON is read, and so before any work on the text. */
    private static final int LONGEST_TEXT = 4096;

    public static final ObjectMapper MAPPER = mapper(LONGEST_TEXT);

    private static final Supplier<ObjectMapper> FOR_FILES = Suppliers.memoize(() -> mapper(Integer.MAX_VALUE));

    private Json() {}

    private static ObjectMapper mapper(int longestText) {
        return new ObjectMapper(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(DEEPEST_NESTING)
                                .maxStringLength(longestText)
                                .maxNameLength(LONGEST_TEXT)
                                .build())
                        .build())
                .setAnnotationIntrospector(new RequiredFields())
                .registerModule(Values.serializers())
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS);
    }

    public static String write(Object value) {
        return write(value, MAPPER.writer());
    }

    /** For a value that holds texts, which are written in these words. */
    public static String write(Object value, Words words) {
        return write(value, writer(words));
    }

    private static String write(Object value, ObjectWriter writer) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ObjectWriter writer(Words words) {
        return MAPPER.writer().withAttribute(Words.class, words);
    }

    public static <T> T read(String json, Class<T> type) {
        return read(json, type, MAPPER);
    }

    /** For a request that holds a whole file as a text. Only the request's own size limits that. */
    public static <T> T readLong(String json, Class<T> type) {
        return read(json, type, FOR_FILES.get());
    }

    private static <T> T read(String json, Class<T> type, ObjectMapper mapper) {
        try {
            return required(mapper.readValue(json, type), "{}");
        } catch (InvalidNullException e) {
            String field = e.getPropertyName().getSimpleName();
            throw new Denial(HttpStatus.BAD_REQUEST, "web.missing-field", field);
        } catch (JsonProcessingException e) {
            throw Throwables.getRootCause(e) instanceof StreamConstraintsException
                    ? new Denial(HttpStatus.BAD_REQUEST, "web.too-deep", DEEPEST_NESTING, LONGEST_TEXT)
                    : new Denial(HttpStatus.BAD_REQUEST, "web.bad-json", String.valueOf(e.getOriginalMessage()));
        }
    }

    public static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.missing-field", field);
        }
        return value;
    }
}
