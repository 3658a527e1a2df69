package org.arkush.api.grid;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/** Finds a column for somebody who types Latin letters at Cyrillic labels, or the reverse. */
final class ColumnMatcher {
    private static final String BY_SOUND = "AА BБ CЦ DД EЕ FФ GГ GҐ HГ HХ IІ JЙ KК LЛ MМ NН OО PП RР SС TТ UУ VВ YИ ZЗ";

    /** Each pair is a Latin letter and a Cyrillic one. */
    private static final Set<String> PAIRS = Set.of(BY_SOUND.split(" ", -1));

    private ColumnMatcher() {}

    static int columnOf(String typed, Grid grid) {
        if (typed.length() == 1 && grid.letters().contains(typed)) {
            return grid.letters().indexOf(typed);
        }
        List<String> labels =
                IntStream.range(0, grid.width()).mapToObj(grid::label).toList();
        List<String> meant =
                labels.stream().filter(label -> couldMean(typed, label)).toList();
        return switch (meant.size()) {
            case 0 -> throw new Refusal("cell.no-column", typed, String.join(" ", labels));
            case 1 -> labels.indexOf(meant.get(0));
            default -> throw new Refusal("cell.ambiguous", typed, meant);
        };
    }

    private static boolean couldMean(String typed, String label) {
        return typed.length() == label.length()
                && IntStream.range(0, label.length()).allMatch(place -> {
                    String one = typed.substring(place, place + 1);
                    String other = label.substring(place, place + 1);
                    return Typed.inLatin(one).equals(Typed.inLatin(other))
                            || PAIRS.contains(one + other)
                            || PAIRS.contains(other + one);
                });
    }
}
