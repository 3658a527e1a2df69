package org.arkush.engine.setup;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.options.Option;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;

/** Options that hold a player's own text, either as {@code KEY} or as {@code KEY.en} and {@code KEY.uk}. */
public final class CustomTexts {
    private static final Pattern IN_A_LANGUAGE = Pattern.compile("(.+)\\.(?:en|uk)$");

    private CustomTexts() {}

    public static Phrase in(Map<String, String> texts, String key) {
        Map<Language, String> words = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            words.put(language, texts.getOrDefault(key + "." + language.code(), texts.getOrDefault(key, "")));
        }
        words.values().removeIf(String::isEmpty);
        return new Phrase(words);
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
