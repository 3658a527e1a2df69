package org.arkush.engine.containment;

import java.util.List;
import java.util.Map;

/**
 * One thing that a contained plugin may not do.
 *
 * @param place the source file and line, or else the class
 * @param what the member or type, as Java spells it
 * @param advice the last part of the key of a message that says what to do instead
 */
public record Violation(String place, String what, String advice) {
    /** The first pattern that is found in a member's name chooses the advice. */
    private static final List<Map.Entry<String, String>> ADVICE = List.of(
            Map.entry("System\\.(out|err)|PrintStream|printStackTrace|slf4j|util\\.logging|getLogger", "output"),
            Map.entry("[Rr]andom\\b|shuffle|UUID", "luck"),
            Map.entry("java\\.time|\\.(Date|Calendar|TimeZone)|nanoTime|currentTime", "clock"),
            Map.entry("java\\.net|java\\.nio\\.channels\\.\\w*(Socket|Datagram)", "network"),
            Map.entry("java\\.n?io\\.|getResource|ResourceBundle|Formatter|Scanner", "files"),
            Map.entry("\\.exit|\\.halt|Runtime\\b|Process", "process"),
            Map.entry("Thread|parallel|concurrent|Timer|\\.wait|\\.notify", "threads"),
            Map.entry("[Pp]ropert|getenv|get(Integer|Long|Boolean|Default)|lineSeparator|Locale", "settings"),
            Map.entry("reflect|invoke|lang\\.Class|ServiceLoader|Unsafe|StackWalker|getStackTrace", "reflection"),
            Map.entry("java\\.math", "numbers"),
            Map.entry("^org\\.arkush", "unpromised"),
            Map.entry("^java", "unlisted"));

    static Violation using(String place, String what, TypeInfo.Origin origin) {
        String advice = origin == TypeInfo.Origin.TRUSTED
                ? "trusted"
                : ADVICE.stream()
                        .filter(entry -> what.matches("(?s).*?(" + entry.getKey() + ").*"))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse("library");
        return new Violation(place, what, advice);
    }
}
