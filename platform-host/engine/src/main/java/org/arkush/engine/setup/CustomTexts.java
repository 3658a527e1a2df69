package org.arkush.engine.setup;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.options.Option;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;

/** Options that hold a player's own text, either as {@code KEY} or with a language's code, as {@code KEY.pl}. */
public final class CustomTexts {
    /** Only these take a language, since a field's name, such as {@code hp}, can look like a code. */
    private static final String STEM = "(?:.+\\.)?name|description|(?:[^.]+\\.)?sentence\\.[^.]+";

    private static final Pattern IN_A_LANGUAGE = Pattern.compile("^(" + STEM + ")\\." + Language.CODE + "$");

    private CustomTexts() {}

    public static Phrase in(Map<String, String> texts, String key) {
        Map<Language, String> words = new HashMap<>(
                Phrase.inEveryLanguage(texts.getOrDefault(key, "")).byLanguage());
        String prefix = key + ".";
        Maps.filterKeys(texts, other -> other.startsWith(prefix))
                .forEach((other, text) ->
                        Language.of(other.substring(prefix.length())).ifPresent(language -> words.put(language, text)));
        words.values().removeIf(String::isEmpty);
        return new Phrase(words);
    }

    public static Stream<Phrase> allIn(Map<String, String> texts) {
        return texts.keySet().stream()
                .map(CustomTexts::stemOf)
                .distinct()
                .filter(key -> key.matches(STEM))
                .map(key -> in(texts, key));
    }

    /** The key without its language. */
    public static String stemOf(String key) {
        return IN_A_LANGUAGE.matcher(key).replaceFirst("$1");
    }

    static Option<String> option(String key, int longest) {
        return Option.word(key, List.of(), typed -> {
                    if (typed.codePointCount(0, typed.length()) > longest) {
                        throw new Refusal("value.too-long", longest);
                    }
                    return typed;
                })
                .orElse("");
    }
}
