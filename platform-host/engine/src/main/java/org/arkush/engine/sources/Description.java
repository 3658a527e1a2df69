package org.arkush.engine.sources;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.MessageFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Typed;
import org.arkush.engine.words.Language;

/** Turns a plugin's {@code about} message into the plain description in its manifest. */
final class Description {
    private static final Pattern ARGUMENT =
            Pattern.compile("\\{ *([0-9]{1,2})(?:[^{}]|\\{(?:[^{}]|\\{[^{}]*+})*+})*+}");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?]) ");
    private static final String UNKNOWN = "\uFFFC";

    private Description() {}

    /** Fills in each option's default. A sentence that needs an unknown default is left out. */
    static String of(String about, List<Optional<Number>> defaults, Language language) {
        String known = ARGUMENT.matcher(about).replaceAll(argument -> {
            int index = Integer.parseInt(argument.group(1));
            return index < defaults.size() && defaults.get(index).isPresent()
                    ? Matcher.quoteReplacement(argument.group())
                    : UNKNOWN;
        });
        try {
            String filled = new MessageFormat(known, language.locale())
                    .format(defaults.stream().map(value -> value.orElse(0)).toArray());
            return SENTENCE_END
                    .splitAsStream(Typed.tidy(filled))
                    .filter(sentence -> !sentence.contains(UNKNOWN))
                    .collect(joining(" "));
        } catch (IllegalArgumentException broken) {
            // "arkush check" says what is wrong with the message.
            return "";
        }
    }
}
