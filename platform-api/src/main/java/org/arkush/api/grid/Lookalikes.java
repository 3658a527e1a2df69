package org.arkush.api.grid;

import java.util.List;
import java.util.Set;
import org.arkush.api.Refusal;

/** Finds a column for somebody who types Latin letters at Cyrillic labels, or the reverse. */
final class Lookalikes {
    private static final String BY_LOOK = "AА BВ CС EЕ HН IІ KК MМ OО PР TТ XХ YУ";
    private static final String BY_SOUND = "AА BБ CЦ DД EЕ FФ GГ GҐ HГ HХ IІ JЙ KК LЛ MМ NН OО PП RР SС TТ UУ VВ YИ ZЗ";

    /** Each pair is a Latin letter and a Cyrillic one. */
    private static final Set<String> PAIRS = Set.copyOf(List.of((BY_LOOK + " " + BY_SOUND).split(" ", -1)));

    private Lookalikes() {}

    static int columnOf(String typed, String labels) {
        if (labels.contains(typed)) {
            return labels.indexOf(typed);
        }
        List<String> letters = labels.chars().mapToObj(Character::toString).toList();
        List<String> meant = letters.stream()
                .filter(label -> PAIRS.contains(typed + label) || PAIRS.contains(label + typed))
                .toList();
        return switch (meant.size()) {
            case 0 -> throw new Refusal("cell.no-column", typed, String.join(" ", letters));
            case 1 -> labels.indexOf(meant.get(0));
            default -> throw new Refusal("cell.ambiguous", typed, meant);
        };
    }
}
