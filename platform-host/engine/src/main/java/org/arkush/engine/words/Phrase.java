package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.Text;

/** A user's own words, in one language or several. It can be an argument of a {@link Text}. */
public record Phrase(Map<Language, String> byLanguage) {
    public static final Phrase NONE = new Phrase(Map.of());

    /** How the keys of phrases begin, in a language pack. */
    static final String KEYS = "phrase.";

    private static final int WORDS_IN_A_KEY = 4;

    public Phrase {
        byLanguage = Collections.unmodifiableMap(new TreeMap<>(byLanguage));
    }

    public static Phrase inEveryLanguage(String words) {
        return new Phrase(Maps.toMap(Language.BUILT_IN, language -> words));
    }

    public boolean isEmpty() {
        return byLanguage.isEmpty();
    }

    /** The words in this language, or else in English, or else in any other. */
    public String in(Language language) {
        return byLanguage.getOrDefault(
                language.nearestAmong(byLanguage.keySet()).orElse(Language.EN),
                byLanguage.values().stream().findFirst().orElse(""));
    }

    /**
     * Its key in a language pack. A stored match knows its variant's name and not its id, so the key is made of the
     * English words: the first few, to be recognised, and a checksum of all.
     */
    public String key() {
        String english = in(Language.EN);
        return KEYS
                + Splitter.on(CharMatcher.inRange('a', 'z').negate())
                        .omitEmptyStrings()
                        .splitToStream(Ascii.toLowerCase(english))
                        .limit(WORDS_IN_A_KEY)
                        .collect(joining("-"))
                + "." + Hashing.crc32().hashString(english, UTF_8);
    }

    public Text asText() {
        return Text.of("verbatim", this);
    }
}
