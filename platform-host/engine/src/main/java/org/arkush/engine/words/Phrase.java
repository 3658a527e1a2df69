package org.arkush.engine.words;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.List;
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
        return new Phrase(Maps.toMap(List.of(Language.values()), language -> words));
    }

    public boolean isEmpty() {
        return byLanguage.isEmpty();
    }

    public String in(Language language) {
        return byLanguage.getOrDefault(
                language, byLanguage.values().stream().findFirst().orElse(""));
    }

    public Text asText() {
        return Text.of("verbatim", this);
    }
}
