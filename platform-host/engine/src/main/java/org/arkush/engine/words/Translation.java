package org.arkush.engine.words;

import static java.util.function.Predicate.not;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.ibm.icu.text.MessagePattern.ArgType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Text;

/**
 * One text of a language pack, beside the texts that it stands for. A pack may be anybody's, and may lag behind, so a
 * text is shown only if it has no fault.
 *
 * @param originals the English one comes first; another language's may use more of the arguments
 */
public record Translation(String key, Language language, String pattern, List<String> originals) {
    /** The page fills its messages in itself, and knows only {@code {0}}. */
    public static final String PAGE_KEYS = "page.";

    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}&&[^\\n\\t]]");
    private static final Set<String> HARMLESS_STYLES = Set.of("", "number", "number integer", "number percent");

    /** Texts are put into one another, so a small pack could otherwise make a huge sentence. */
    private static final int MOST_EXTRA_ARGUMENTS = 12;

    /** Whether it says anything of its own. A translator's folder starts as a copy of the English. */
    public boolean isMade() {
        return !pattern.isBlank() && !originals.isEmpty() && !pattern.equals(originals.get(0));
    }

    boolean isUsable() {
        return isMade() && fault().isEmpty();
    }

    /** What is wrong with a translation that {@link #isMade}. */
    public Optional<Text> fault() {
        int longest = 200 + 4 * originals.get(0).length();
        if (pattern.length() > longest) {
            return Optional.of(Text.of("translation.too-long", longest));
        } else if (CONTROL_CHARACTER.matcher(pattern).find()) {
            return Optional.of(Text.of("translation.control"));
        } else if (key.startsWith(Phrase.KEYS)) {
            return Optional.empty();
        } else if (PatternParts.quotesAnArgument(pattern)) {
            return Optional.of(Text.of("translation.apostrophe"));
        }
        try {
            return faultIn(PatternParts.of(pattern));
        } catch (IllegalArgumentException e) {
            return Optional.of(Text.of("translation.syntax", String.valueOf(e.getMessage())));
        }
    }

    private Optional<Text> faultIn(PatternParts own) {
        List<PatternParts> given =
                originals.stream().flatMap(Translation::parsed).toList();
        List<PatternParts.Argument> usual =
                given.stream().flatMap(parts -> parts.arguments().stream()).toList();
        Stream<Text> unknown = own.names().stream()
                .filter(name -> usual.stream().noneMatch(each -> each.name().equals(name)))
                .map(name -> Text.of("translation.unknown-argument", braced(name)));
        Stream<Text> lost = given.stream().map(PatternParts::printed).reduce(Sets::intersection).stream()
                .flatMap(Set::stream)
                .filter(not(own.names()::contains))
                .sorted()
                .map(name -> Text.of("translation.lost-argument", braced(name)));
        Stream<Text> formatted = own.arguments().stream()
                .filter(argument -> !hasAllowedFormat(argument, usual))
                .map(argument -> Text.of("translation.format", braced(argument.name())));
        if (own.arguments().size() > usual.size() + MOST_EXTRA_ARGUMENTS) {
            return Optional.of(Text.of("translation.repeats"));
        }
        return Streams.concat(unknown, lost, formatted)
                .findFirst()
                .or(() -> Optional.of(own.formsLackingIn(language))
                        .filter(not(Set::isEmpty))
                        .map(forms -> Text.of("translation.plural", String.join(", ", forms))));
    }

    private boolean hasAllowedFormat(PatternParts.Argument argument, List<PatternParts.Argument> usual) {
        if (key.startsWith(PAGE_KEYS)) {
            return argument.type() == ArgType.NONE;
        }
        return argument.type() != ArgType.CHOICE
                && (HARMLESS_STYLES.contains(argument.style())
                        || usual.stream().anyMatch(each -> each.style().equals(argument.style())));
    }

    /** A broken original is its own plugin's fault. */
    private static Stream<PatternParts> parsed(String original) {
        try {
            return Stream.of(PatternParts.of(original));
        } catch (IllegalArgumentException broken) {
            return Stream.empty();
        }
    }

    private static String braced(String name) {
        return "{" + name + "}";
    }
}
