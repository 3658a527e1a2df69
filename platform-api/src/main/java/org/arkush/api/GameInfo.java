package org.arkush.api;

import java.util.List;
import org.arkush.api.options.Option;

/**
 * What the host must know of a game before a match.
 *
 * <p>The plugin's messages give its words: {@code ID.name}, {@code ID.about}, {@code ID.verb.VERB} (one line of help)
 * and {@code ID.option.KEY}.
 *
 * @param id lower-case Latin letters, digits and hyphens
 * @param verbs the first words of the game's own moves
 * @param questions classes whose public members are the questions, actions and events that it offers house rules, for
 *     listing them
 */
public record GameInfo(
        String id,
        int fewestSeats,
        int mostSeats,
        List<String> verbs,
        List<Option<?>> options,
        @Internal List<Class<?>> questions) {
    @Internal
    public GameInfo {
        if (fewestSeats < 1 || mostSeats < fewestSeats) {
            throw new IllegalArgumentException("No match can have " + fewestSeats + " to " + mostSeats + " seats");
        }
        verbs = List.copyOf(verbs);
        options = List.copyOf(options);
        questions = List.copyOf(questions);
    }

    /** A game for two. */
    public static GameInfo of(String id, List<String> verbs, Option<?>... options) {
        return new GameInfo(id, 2, 2, verbs, List.of(options), List.of());
    }

    public GameInfo withSeats(int fewest, int most) {
        return new GameInfo(id, fewest, most, verbs, options, questions);
    }

    public GameInfo withQuestionsIn(Class<?>... holders) {
        return new GameInfo(id, fewestSeats, mostSeats, verbs, options, List.of(holders));
    }
}
