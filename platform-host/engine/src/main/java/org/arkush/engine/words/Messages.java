package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;

/** Message patterns by language and key. */
public record Messages(Map<Language, Map<String, String>> patterns) {
    public static final Messages NONE = new Messages(Map.of());

    /** Reads {@code NAME_en.properties} and its siblings from the class path, beside the given class. */
    public static Messages beside(Class<?> owner, String name) {
        return read(language -> {
            try (InputStream in = owner.getResourceAsStream(name + "_" + language.code() + ".properties")) {
                return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Reads the text of one properties file for each language. */
    public static Messages read(Function<Language, String> source) {
        Map<Language, Map<String, String>> patterns = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            Properties properties = new Properties();
            try {
                properties.load(new StringReader(source.apply(language)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            patterns.put(language, Maps.fromProperties(properties));
        }
        return new Messages(patterns);
    }

    public Map<String, String> in(Language language) {
        return patterns.getOrDefault(language, Map.of());
    }

    /** Both sets together. Where they share a key, this one wins. */
    public Messages and(Messages others) {
        Map<Language, Map<String, String>> merged = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            Map<String, String> both = new HashMap<>(others.in(language));
            both.putAll(in(language));
            merged.put(language, Map.copyOf(both));
        }
        return new Messages(merged);
    }

    /** The pattern in this language, or else in any other. */
    Optional<String> find(String key, Language language) {
        return Optional.ofNullable(in(language).get(key))
                .or(() -> Stream.of(Language.values())
                        .map(other -> in(other).get(key))
                        .filter(Objects::nonNull)
                        .findFirst());
    }
}
