package org.arkush.engine.words;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.Text;

/** A user's own words, in one language or several. It can be an argument of a {@link Text}. */
public record Phrase(Map<Language, String> byLanguage) {
    public static final Phrase NONE = new Phrase(Map.of());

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

    public Text asText() {
        return Text.of("verbatim", this);
    }
}
