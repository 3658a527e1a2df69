package org.arkush.engine.words;

import static java.util.stream.Collectors.toSet;

import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.PluralRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what is missing from a set of translations. */
public final class MessageFaults {
    /** An odd number of apostrophes before an argument. */
    private static final Pattern QUOTED_ARGUMENT = Pattern.compile("(?<!')(?:'')*'\\{[0-9]");

    private MessageFaults() {}

    /**
     * One line for each key that a language lacks, each broken pattern, and each plural form left out. A language with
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
            return Optional.of("is missing");
        }
        MessagePattern parsed;
        try {
            parsed = new MessagePattern(pattern);
        } catch (IllegalArgumentException e) {
            return Optional.of("is broken: " + e.getMessage());
        }
        if (QUOTED_ARGUMENT.matcher(pattern).find()) {
            return Optional.of("prints an argument as it stands, since an apostrophe quotes it; write ’ or ''");
        }
        Set<String> forms = PluralRules.forLocale(language.locale()).getKeywords();
        for (int start = 0; start < parsed.countParts(); start++) {
            MessagePattern.Part part = parsed.getPart(start);
            if (part.getType() == MessagePattern.Part.Type.ARG_START
                    && part.getArgType() == MessagePattern.ArgType.PLURAL) {
                Set<String> lacking = new TreeSet<>(forms);
                lacking.removeAll(selectors(parsed, start));
                if (!lacking.isEmpty()) {
                    return Optional.of("lacks the plural forms " + lacking);
                }
            }
        }
        return Optional.empty();
    }

    private static Set<String> selectors(MessagePattern parsed, int argumentStart) {
        return IntStream.range(argumentStart, parsed.getLimitPartIndex(argumentStart))
                .mapToObj(parsed::getPart)
                .filter(part -> part.getType() == MessagePattern.Part.Type.ARG_SELECTOR)
                .map(parsed::getSubstring)
                .collect(toSet());
    }
}
