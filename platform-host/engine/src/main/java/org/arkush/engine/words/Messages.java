package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Text;
import org.arkush.api.Typed;

/** Message patterns by language and key. A language's sources are read and merged on its first use. */
public final class Messages {
    public static final Messages NONE = new Messages(List.of(), List.of());

    private static final Pattern FILE_NAME =
            Pattern.compile("(?i)messages_(" + Language.CODE + ")\\.properties(?:\\.txt)?");

    private static final Pattern BAD_ESCAPE = Pattern.compile("(?<!\\\\)\\\\u(?!\\p{XDigit}{4})");

    private final SortedSet<Language> languages;

    /** Where two share a key, the later wins. */
    private final List<Function<Language, Map<String, String>>> sources;

    private final Map<Language, Map<String, String>> merged = new ConcurrentHashMap<>();
    private final Map<Language, List<Language>> fallbacks = new ConcurrentHashMap<>();

    private Messages(Collection<Language> languages, List<Function<Language, Map<String, String>>> sources) {
        this.languages = ImmutableSortedSet.copyOf(languages);
        this.sources = sources;
    }

    /** Reads {@code NAME_en.properties} and its siblings from the class path, beside the given class. */
    public static Messages beside(Class<?> owner, String name) {
        Map<Language, Map<String, String>> read = new ConcurrentHashMap<>();
        Function<Language, Map<String, String>> reading = language -> {
            try (InputStream in = owner.getResourceAsStream(language.fileName(name))) {
                return in == null ? Map.of() : parse(new TextFile(name, new String(in.readAllBytes(), UTF_8)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return new Messages(Language.BUILT_IN, List.of(language -> read.computeIfAbsent(language, reading)));
    }

    /** Parses properties files straight away, so that a broken one fails early. */
    public static Messages read(Map<Language, String> files) {
        return of(Maps.transformValues(files, text -> parse(new TextFile("", text))));
    }

    public static Messages of(Map<Language, Map<String, String>> patterns) {
        Map<Language, Map<String, String>> copy = Map.copyOf(patterns);
        return new Messages(
                Maps.filterValues(copy, texts -> !texts.isEmpty()).keySet(),
                List.of(language -> copy.getOrDefault(language, Map.of())));
    }

    /** The language of a file such as {@code messages_pt_BR.properties}. */
    public static Optional<Language> languageOf(String fileName) {
        Matcher name = FILE_NAME.matcher(fileName);
        return name.matches() ? Language.of(name.group(1)) : Optional.empty();
    }

    /** Those that it has any message in. */
    public Set<Language> languages() {
        return languages;
    }

    /** The messages that are written in this very language. */
    public Map<String, String> in(Language language) {
        return languages.contains(language) ? merged.computeIfAbsent(language, this::merge) : Map.of();
    }

    /** The keys of all languages. */
    public Stream<String> keys() {
        return languages.stream()
                .flatMap(language -> in(language).keySet().stream())
                .distinct();
    }

    /** Both sets together. Where they share a key, this one wins. */
    public Messages and(Messages others) {
        return new Messages(Sets.union(languages, others.languages), Immutables.joined(others.sources, sources));
    }

    public Messages without(Predicate<String> keys) {
        return new Messages(languages, List.of(language -> Maps.filterKeys(in(language), key -> !keys.test(key))));
    }

    /** These, and for what they lack, a language pack's texts that have no fault. */
    public Messages translatedBy(Messages pack) {
        return and(new Messages(
                pack.languages,
                List.of(language -> Maps.filterEntries(
                        pack.in(language),
                        text -> text.getKey().startsWith(Phrase.KEYS)
                                // A phrase brings its own original, and is checked when it is said.
                                || new Translation(text.getKey(), language, text.getValue(), originalsOf(text.getKey()))
                                        .isUsable()))));
    }

    /** A message that is a bare argument has nothing to translate, and a user's own words pass through one. */
    public Stream<String> translatableKeys() {
        return keys().filter(key -> !originalsOf(key).isEmpty());
    }

    /** The patterns of one message, with the English first. */
    public List<String> originalsOf(String key) {
        return fallbacksOf(Language.EN).stream()
                .flatMap(language -> Stream.ofNullable(in(language).get(key)))
                .filter(pattern -> !pattern.equals("{0}"))
                .toList();
    }

    /** The languages that a reader of this one is shown, best first: their own, English, and then any other. */
    List<Language> fallbacksOf(Language language) {
        return fallbacks.computeIfAbsent(
                language,
                own -> Streams.concat(own.andWider(), Stream.of(Language.EN), languages.stream())
                        .distinct()
                        .toList());
    }

    private Map<String, String> merge(Language language) {
        Map<String, String> all = new HashMap<>();
        sources.forEach(source -> all.putAll(source.apply(language)));
        return Collections.unmodifiableMap(all);
    }

    /** Reads a properties file. */
    public static Map<String, String> parse(TextFile file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(file.text()));
        } catch (IllegalArgumentException badEscape) {
            throw file.faultAt(lineOfBadEscape(file.text()), Text.of("translation.escape"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> patterns = new HashMap<>();
        // To Properties, a pasted no-break space beside a key is a part of it.
        properties.forEach((key, pattern) -> patterns.put(Typed.tidy((String) key), (String) pattern));
        return patterns;
    }

    /** Writes one line of a properties file. */
    public static String line(String key, String text) {
        return key.replaceAll("[\\\\ :=#!]", "\\\\$0") + " = "
                + text.replace("\\", "\\\\")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replaceAll("^ | $", "\\\\u0020") + "\n";
    }

    private static int lineOfBadEscape(String text) {
        Matcher escape = BAD_ESCAPE.matcher(text);
        return escape.find() ? (int) text.substring(0, escape.end()).lines().count() : 1;
    }
}
