package org.arkush.engine.words;

import static java.util.Comparator.comparing;

import com.google.common.base.Ascii;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.arkush.api.Refusal;
import org.arkush.api.Text;

/** Helps with a mistyped name. */
public final class Spelling {
    private static final int LONGEST_QUOTED = 80;

    private static final String LISTING = "spelling.all";

    private Spelling() {}

    /** Refuses with the message {@code key}, then offers the nearest known name, or lists them all if none is near. */
    public static Refusal unknown(String key, String typed, Collection<String> known) {
        String quoted = Ascii.truncate(typed, LONGEST_QUOTED, "…");
        Text cause = Text.of(key, quoted);
        if (known.isEmpty()) {
            return new Refusal(cause);
        }
        List<String> names = known.stream().sorted().toList();
        String nearest = Collections.min(names, comparing(name -> distance(quoted, name)));
        return isNear(quoted, nearest) ? new Refusal("spelling.nearest", cause, nearest) : listing(cause, names);
    }

    /** The reason that {@link #unknown} gives. */
    public static Text reason(String key, String typed, Collection<String> known) {
        return unknown(key, typed, known).reason();
    }

    /** Returns the value under this name, or refuses as {@link #unknown} does. */
    public static <T> T lookUp(String key, String typed, Map<String, T> known) {
        return Optional.ofNullable(known.get(typed)).orElseThrow(() -> unknown(key, typed, known.keySet()));
    }

    /** Refuses with this cause, and lists the known names if there are any. */
    public static Refusal listing(Text cause, Collection<String> known) {
        return known.isEmpty() ? new Refusal(cause) : new Refusal(LISTING, cause, String.join(", ", known));
    }

    /** If the reason ends in a list of all the known names, returns the part before that list. */
    public static Optional<Text> beforeItsList(Text reason) {
        return reason.key().equals(LISTING)
                ? Optional.of((Text) reason.arguments().get(0))
                : Optional.empty();
    }

    public static boolean isNear(String typed, String name) {
        return distance(typed, name) <= Math.max(2, typed.length() / 3) || (typed.length() > 2 && name.contains(typed));
    }

    private static int distance(String one, String other) {
        return LevenshteinDistance.getDefaultInstance().apply(one, other);
    }
}
