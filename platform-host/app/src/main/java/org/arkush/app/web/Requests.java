package org.arkush.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arkush.app.store.Company;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** Reads who is asking, in which language, and what they sent. */
final class Requests {
    static final int DEEPEST_NESTING = 16;
    static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST_NESTING)
                            .build())
                    .build())
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS);

    private static final String BEARER = "Bearer ";
    private static final Pattern TOKEN = Pattern.compile("[\\w-]{22,128}");

    private final Provider<Words> usual;
    private final OperatorKey key;

    @Inject
    Requests(Provider<Words> usual, OperatorKey key) {
        this.usual = usual;
        this.key = key;
    }

    /** In the first of the request's languages that is spoken here, or else in the server's. */
    Words words(Context context) {
        return words(Objects.toString(context.header("Accept-Language"), ""));
    }

    Words words(String languages) {
        Optional<Language> asked = Splitter.on(CharMatcher.anyOf(",;"))
                .splitToStream(languages)
                .flatMap(tag -> Language.of(tag).stream())
                .findFirst();
        Words words = usual.get();
        return new Words(words.messages(), asked.orElse(words.language()));
    }

    Visitor visitor(Context context) {
        String header = Objects.toString(context.header("Authorization"), "");
        return visitor(header.startsWith(BEARER) ? header.substring(BEARER.length()) : "");
    }

    Visitor visitor(String token) {
        if (!TOKEN.matcher(token).matches()) {
            throw new Denial(HttpStatus.UNAUTHORIZED, "web.no-token");
        }
        return new Visitor(token, key.matches(token) ? Company.OPERATOR : hashOf(token));
    }

    static String hashOf(String secret) {
        return Hashing.sha256().hashString(secret, UTF_8).toString();
    }

    static String write(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T read(String json, Class<T> type) throws JsonProcessingException {
        return required(JSON.readValue(json, type), "{}");
    }

    static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.missing-field", field);
        }
        return value;
    }
}
