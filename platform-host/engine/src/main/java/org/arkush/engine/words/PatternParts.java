package org.arkush.engine.words;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePattern.Part;
import com.ibm.icu.text.PluralRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a message's pattern asks of its arguments. */
record PatternParts(List<Argument> arguments) {
    /** An odd number of apostrophes before an argument. */
    private static final Pattern QUOTED_ARGUMENT = Pattern.compile("(?<!')(?:'')*'\\{[0-9]");

    /** No game counts further, so a form that is kept for millions is not asked for. */
    private static final int HIGHEST_COUNT = 1000;

    /**
     * One use of an argument.
     *
     * @param style such as {@code number percent}, or empty
     * @param printed whether its value is shown, and does not only choose among words
     */
    record Argument(String name, ArgType type, String style, Set<String> selectors, boolean printed) {
        Stream<String> formsLackingIn(Language language) {
            PluralRules rules = PluralRules.forLocale(language.locale());
            return IntStream.rangeClosed(0, HIGHEST_COUNT)
                    .filter(count -> !selectors.contains("=" + count))
                    .mapToObj(rules::select)
                    .filter(form -> !selectors.contains(form));
        }
    }

    /** @throws IllegalArgumentException if it cannot be parsed */
    static PatternParts of(String pattern) {
        MessagePattern parsed;
        try {
            parsed = new MessagePattern(pattern);
        } catch (IndexOutOfBoundsException tooLarge) {
            throw new IllegalArgumentException(tooLarge.getMessage(), tooLarge);
        }
        return new PatternParts(IntStream.range(0, parsed.countParts())
                .filter(index -> parsed.getPartType(index) == Part.Type.ARG_START)
                .mapToObj(start -> argumentAt(start, parsed))
                .toList());
    }

    static boolean quotesAnArgument(String pattern) {
        return QUOTED_ARGUMENT.matcher(pattern).find();
    }

    Set<String> names() {
        return arguments.stream().map(Argument::name).collect(toCollection(TreeSet::new));
    }

    Set<String> printed() {
        return arguments.stream().filter(Argument::printed).map(Argument::name).collect(toSet());
    }

    Set<String> formsLackingIn(Language language) {
        return arguments.stream()
                .filter(argument -> argument.type() == ArgType.PLURAL)
                .flatMap(argument -> argument.formsLackingIn(language))
                .collect(toCollection(TreeSet::new));
    }

    private static Argument argumentAt(int start, MessagePattern parsed) {
        ArgType type = parsed.getPart(start).getArgType();
        Set<String> selectors = new TreeSet<>();
        List<String> style = new ArrayList<>();
        boolean printed = type == ArgType.NONE || type == ArgType.SIMPLE;
        for (int index = start + 1; index < parsed.getLimitPartIndex(start); index++) {
            Part part = parsed.getPart(index);
            switch (part.getType()) {
                case ARG_SELECTOR -> selectors.add(parsed.getSubstring(part));
                case ARG_TYPE, ARG_STYLE -> style.add(parsed.getSubstring(part).strip());
                case REPLACE_NUMBER -> printed = true;
                case ARG_START -> index = parsed.getLimitPartIndex(index);
                default -> {}
            }
        }
        return new Argument(
                parsed.getSubstring(parsed.getPart(start + 1)), type, String.join(" ", style), selectors, printed);
    }
}
