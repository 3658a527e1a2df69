package org.arkush.api;

import java.util.List;
import java.util.function.Predicate;
import org.arkush.api.rules.Question;

/**
 * A message for a player, which the host translates into that player's language.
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

    /** Returns a text that is shown as it is in every language. */
    public static Text verbatim(String words) {
        return of("verbatim", words);
    }

    /** Returns the name of the player in this seat. */
    public static Text nameOf(Seat seat) {
        return of("verbatim", seat);
    }

    /**
     * Marks this text as telling of a minor event. The match screen shows the latest events above the paper. A minor
     * one is kept out of that box, but still appears in the history.
     */
    public Text inPassing() {
        return of("in-passing", this);
    }

    /**
     * Marks a sentence of {@link Game#explain}, or a status line of a scene, as stating these questions' standard
     * answers. The host leaves it out if a house rule or a formula replaces one of them, and warns of exceptions if one
     * is only adjusted. A mark on a grid that has such a label is left out in either case.
     */
    public Text assuming(Question<?, ?, ?>... questions) {
        return of("assuming", this, List.of(questions));
    }

    /** Like {@link #assuming}, for a sentence that players need in any case. It gets the warning, and is never left out. */
    public Text usually(Question<?, ?, ?>... questions) {
        return of("usually", this, List.of(questions));
    }

    /** Returns this text if a plugin has its message, and otherwise the other. */
    @Internal
    public Text orElse(Text usual) {
        return of("or-else", this, usual);
    }

    /** Settles a text that {@link #orElse} made, given which messages there are. Any other text stays as it is. */
    @Internal
    public Text chosen(Predicate<String> hasMessage) {
        return key.equals("or-else") && arguments.get(0) instanceof Text own && arguments.get(1) instanceof Text usual
                ? hasMessage.test(own.key) ? own : usual
                : this;
    }

    @Internal
    public boolean isInPassing() {
        return key.equals("in-passing");
    }
}
