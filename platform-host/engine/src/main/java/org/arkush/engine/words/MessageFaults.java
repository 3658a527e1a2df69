package org.arkush.engine.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what is missing from a set of translations. */
public final class MessageFaults {
    private MessageFaults() {}

    /**
     * One line for each key that a built-in language lacks, each broken pattern, and each plural form left out. A language with
     * no message at all is passed over.
     */
    public static List<String> in(Messages messages) {
        List<String> keys = messages.keys().sorted().toList();
        List<String> faults = new ArrayList<>();
        for (Language language : messages.languages()) {
            for (String key : keys) {
                faultOf(messages.in(language).get(key), language)
                        .ifPresent(fault -> faults.add(language.code() + ": " + key + " " + fault));
            }
        }
        return faults;
    }

    private static Optional<String> faultOf(@Nullable String pattern, Language language) {
        if (pattern == null || pattern.isBlank()) {
            return Language.BUILT_IN.contains(language) ? Optional.of("is missing") : Optional.empty();
        }
        if (PatternParts.quotesAnArgument(pattern)) {
            return Optional.of("prints an argument as it stands, since an apostrophe quotes it; write ’ or ''");
        }
        try {
            Set<String> lacking = PatternParts.of(pattern).formsLackingIn(language);
            return lacking.isEmpty() ? Optional.empty() : Optional.of("lacks the plural forms " + lacking);
        } catch (IllegalArgumentException e) {
            return Optional.of("is broken: " + e.getMessage());
        }
    }
}
