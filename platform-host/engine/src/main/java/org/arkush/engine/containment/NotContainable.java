package org.arkush.engine.containment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Text;

/** A plugin needs more than a contained one may have. None of its code has been run. */
public final class NotContainable extends Refusal {
    private static final int MOST_SHOWN_OF_A_KIND = 5;

    public NotContainable(Violation only) {
        this(List.of(only));
    }

    NotContainable(List<Violation> violations) {
        super("contained.refused", inWords(violations));
    }

    /** What it uses and where, and what to use instead. */
    public Text needs() {
        return (Text) reason().arguments().get(0);
    }

    private static Text inWords(List<Violation> violations) {
        return violations.stream()
                .distinct()
                .collect(groupingBy(Violation::advice, LinkedHashMap::new, toList()))
                .entrySet()
                .stream()
                .map(kind -> Text.of(
                        "contained.uses",
                        kind.getValue().stream()
                                .limit(MOST_SHOWN_OF_A_KIND)
                                .map(each -> each.what() + " (" + each.place() + ")")
                                .toList(),
                        Text.of("contained.advice." + kind.getKey())))
                .reduce((first, then) -> Text.of("contained.also", first, then))
                .orElseThrow();
    }
}
