package org.arkush.api;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;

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
        @Internal List<Class<?>> questions,
        @Internal List<Option<?>> eachSeats,
        @Internal GameMetadata metadata,
        @Internal int usualSeats,
        @Internal boolean forChildren) {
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
        return new GameInfo(id, 2, 2, verbs, List.of(options), List.of(), List.of(), GameMetadata.NONE, 2, false);
    }

    public GameInfo withSeats(int fewest, int most) {
        return new GameInfo(id, fewest, most, verbs, options, questions, eachSeats, metadata, fewest, forChildren);
    }

    /** Lets it be played alone too. Its usual number of seats stays the fewest that it had. */
    public GameInfo alsoAlone() {
        return new GameInfo(id, 1, mostSeats, verbs, options, questions, eachSeats, metadata, usualSeats, forChildren);
    }

    /** Has the launcher show it as it does a variant for children, who cannot read. */
    public GameInfo withNoReading() {
        return new GameInfo(
                id, fewestSeats, mostSeats, verbs, options, questions, eachSeats, metadata, usualSeats, true);
    }

    /** The age of the youngest player that it suits, from 1 to 99. The launcher shows it, and filters by it. */
    public GameInfo withAge(int years) {
        return withMetadata(metadata.withAge(years));
    }

    /** About how long a match takes with the default options, from 1 to 999. */
    public GameInfo withMinutes(int minutes) {
        return withMetadata(metadata.withMinutes(minutes));
    }

    /** Puts it before the games that are not featured on the launcher's front page. */
    public GameInfo featured() {
        return withMetadata(metadata.withFeatured(true));
    }

    public GameInfo withQuestionsIn(Class<?>... holders) {
        return new GameInfo(
                id,
                fewestSeats,
                mostSeats,
                verbs,
                options,
                List.of(holders),
                eachSeats,
                metadata,
                usualSeats,
                forChildren);
    }

    /**
     * Adds options of which a seat may be given a value of its own, as {@code seat1.KEY}, or allows that for ones that it
     * has. Read them with {@link Options#get(Option, Seat)}. A value that {@link Game#explain} does not show is added to
     * the match's rules by the host.
     */
    public GameInfo withEachSeatsOwn(Option<?>... more) {
        return new GameInfo(
                id,
                fewestSeats,
                mostSeats,
                verbs,
                Stream.concat(options.stream(), Stream.of(more)).distinct().toList(),
                questions,
                Immutables.joined(eachSeats, List.of(more)),
                metadata,
                usualSeats,
                forChildren);
    }

    private GameInfo withMetadata(GameMetadata other) {
        return new GameInfo(
                id, fewestSeats, mostSeats, verbs, options, questions, eachSeats, other, usualSeats, forChildren);
    }
}
