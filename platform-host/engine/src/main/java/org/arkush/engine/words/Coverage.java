package org.arkush.engine.words;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.arkush.api.Immutables;
import org.arkush.api.Text;

/**
 * How much of some texts is translated into one language.
 *
 * @param unchanged how many are still as in the original, which for a few is right
 * @param faults one for each broken text, which is not counted as translated
 */
public record Coverage(int total, int translated, int unchanged, List<Text> faults) {
    public static final Coverage NONE = new Coverage(0, 0, 0, List.of());

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A text with no words, such as {@code {0}: {1}}, counts only if it is changed. */
    public static Coverage of(Messages translations, Language language, Messages originals) {
        Map<String, String> texts = translations.in(language);
        return originals
                .translatableKeys()
                .sorted()
                .map(key -> of(new Translation(key, language, texts.getOrDefault(key, ""), originals.originalsOf(key))))
                .reduce(NONE, Coverage::and);
    }

    private static Coverage of(Translation text) {
        if (text.isMade()) {
            return text.fault()
                    .map(fault -> new Coverage(1, 0, 0, List.of(Text.of("translation.fault", text.key(), fault))))
                    .orElse(new Coverage(1, 1, 0, List.of()));
        }
        boolean hasWords = LETTER.matcher(text.originals().get(0)).find();
        return hasWords ? new Coverage(1, 0, text.pattern().isBlank() ? 0 : 1, List.of()) : NONE;
    }

    public Coverage and(Coverage other) {
        return new Coverage(
                total + other.total,
                translated + other.translated,
                unchanged + other.unchanged,
                Immutables.joined(faults, other.faults));
    }

    /** The percentage is rounded down, so that 100 means all. */
    public Text summaryFor(String subject) {
        return Text.of(
                "translation.coverage", subject, translated, total, 100 * translated / Math.max(1, total), unchanged);
    }
}
