package org.arkush.engine.words;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;

/** A language that the whole product speaks. */
public enum Language {
    EN(Option.Occasion.ENGLISH),
    UK(Option.Occasion.UKRAINIAN);

    private final Option.Occasion occasion;

    Language(Option.Occasion occasion) {
        this.occasion = occasion;
    }

    /** Reads {@code uk}, {@code uk-UA} or {@code uk_UA.UTF-8}. */
    public static Optional<Language> of(String tag) {
        String code = Typed.keyword(tag).split("[-_.:]", 2)[0];
        return Stream.of(values())
                .filter(language -> language.code().equals(code))
                .findFirst();
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Option.Occasion occasion() {
        return occasion;
    }
}
