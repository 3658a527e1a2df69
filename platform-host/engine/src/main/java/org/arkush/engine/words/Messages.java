package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.arkush.api.Typed;

/** Message patterns by language and key. A language's sources are read and merged on its first use. */
public final class Messages {
    public static final Messages NONE = new Messages(List.of());

    /** Where two share a key, the later wins. */
    private final List<Function<Language, Map<String, String>>> sources;

    private final Map<Language, Map<String, String>> merged = new ConcurrentHashMap<>();

    private Messages(List<Function<Language, Map<String, String>>> sources) {
        this.sources = sources;
    }

    /** Reads {@code NAME_en.properties} and its siblings from the class path, beside the given class. */
    public static Messages beside(Class<?> owner, String name) {
        Map<Language, Map<String, String>> read = new ConcurrentHashMap<>();
        Function<Language, Map<String, String>> reading = language -> {
            try (InputStream in = owner.getResourceAsStream(name + "_" + language.code() + ".properties")) {
                return parse(new String(requireNonNull(in, name).readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return new Messages(List.of(language -> read.computeIfAbsent(language, reading)));
    }

    /** Parses one properties file for each language straight away, so that a broken one fails early. */
    public static Messages read(Function<Language, String> source) {
        Map<Language, Map<String, String>> patterns = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            patterns.put(language, parse(source.apply(language)));
        }
        return new Messages(List.of(language -> patterns.getOrDefault(language, Map.of())));
    }

    public Map<String, String> in(Language language) {
        Map<String, String> known = merged.get(language);
        return known != null ? known : merged.computeIfAbsent(language, this::merge);
    }

    /** Both sets together. Where they share a key, this one wins. */
    public Messages and(Messages others) {
        List<Function<Language, Map<String, String>>> both = new ArrayList<>(others.sources);
        both.addAll(sources);
        return new Messages(both);
    }

    public Messages without(Predicate<String> keys) {
        return new Messages(List.of(language -> Maps.filterKeys(in(language), key -> !keys.test(key))));
    }

    /** The pattern in this language, or else in any other. */
    Optional<String> find(String key, Language language) {
        String pattern = in(language).get(key);
        for (Language other : Language.values()) {
            pattern = pattern != null ? pattern : in(other).get(key);
        }
        return Optional.ofNullable(pattern);
    }

    private Map<String, String> merge(Language language) {
        Map<String, String> all = new HashMap<>();
        sources.forEach(source -> all.putAll(source.apply(language)));
        return Collections.unmodifiableMap(all);
    }

    private static Map<String, String> parse(String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> patterns = new HashMap<>();
        // To Properties, a pasted no-break space beside a key is a part of it.
        properties.forEach((key, pattern) -> patterns.put(Typed.tidy((String) key), (String) pattern));
        return patterns;
    }
}
