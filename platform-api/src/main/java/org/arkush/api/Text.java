package org.arkush.api;

import java.util.List;

/**
 * Words for a player, in no language yet.
 *
 * <p>The key names an ICU message in a plugin's {@code arkush/messages_en.properties} and
 * {@code arkush/messages_uk.properties}. Begin each key with the id of your game or rule. Arguments fill {@code {0}},
 * {@code {1}} and so on: strings, numbers, seats, other texts, or lists of those.
 */
public record Text(String key, List<Object> arguments) {
    public Text {
        arguments = List.copyOf(arguments);
    }

    public static Text of(String key, Object... arguments) {
        return new Text(key, List.of(arguments));
    }

    /** Words that are the same in every language. */
    public static Text verbatim(String words) {
        return of("verbatim", words);
    }

    /** The name of whoever sits in the seat. */
    public static Text nameOf(Seat seat) {
        return of("verbatim", seat);
    }

    /** Told of a small step that the paper shows anyway. A match's history keeps it, and its news leaves it out. */
    public Text inPassing() {
        return of("in-passing", this);
    }

    @Internal
    public boolean isInPassing() {
        return key.equals("in-passing");
    }
}
