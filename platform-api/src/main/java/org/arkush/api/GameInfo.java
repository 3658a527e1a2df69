package org.arkush.api;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;

/**
 * What the host must know of a game before a match.
 *
 * <p>The plugin must have these messages: {@code ID.name}, {@code ID.about}, {@code ID.verb.VERB} (one line of help)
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
        @Internal boolean forChildren,
        @Internal boolean rulesForTwo) {
    @Internal
    public GameInfo {
        if (fewestSeats < 1 || mostSeats < fewestSeats) {
            throw new IllegalArgumentException("No match can have " + fewestSeats + " to " + mostSeats + " seats");
        }
        verbs = List.copyOf(verbs);
        options = List.copyOf(options);
        questions = List.copyOf(questions);
    }

    /** Describes a game for two players. */
    public static GameInfo of(String id, List<String> verbs, Option<?>... options) {
        return new GameInfo(
                id, 2, 2, verbs, List.of(options), List.of(), List.of(), GameMetadata.NONE, 2, false, false);
    }

    /** Sets how many players the game takes. A new match has the fewest by default. */
    public GameInfo withSeats(int fewest, int most) {
        return new GameInfo(
                id, fewest, most, verbs, options, questions, eachSeats, metadata, fewest, forChildren, rulesForTwo);
    }

    /** Lets one person play alone too. The default number of seats does not change. */
    public GameInfo alsoAlone() {
        return new GameInfo(
                id, 1, mostSeats, verbs, options, questions, eachSeats, metadata, usualSeats, forChildren, rulesForTwo);
    }

    /**
     * Declares that the game's house rules and formulas may assume two seats, as they will if the game once had no
     * more. A match with more then takes only the rules that say {@link org.arkush.api.rules.RuleInfo#forAnySeats}, and
     * no formula that needs a single enemy.
     */
    public GameInfo withRulesForTwo() {
        return new GameInfo(
                id,
                fewestSeats,
                mostSeats,
                verbs,
                options,
                questions,
                eachSeats,
                metadata,
                usualSeats,
                forChildren,
                true);
    }

    /** Marks the game as suitable for children who cannot read yet. */
    public GameInfo withNoReading() {
        return new GameInfo(
                id,
                fewestSeats,
                mostSeats,
                verbs,
                options,
                questions,
                eachSeats,
                metadata,
                usualSeats,
                true,
                rulesForTwo);
    }

    /** Sets the age of the youngest player that it suits, from 1 to 99. The launcher shows it and filters by it. */
    public GameInfo withAge(int years) {
        return withMetadata(metadata.withAge(years));
    }

    /** Sets about how many minutes a match takes with the default options, from 1 to 999. */
    public GameInfo withMinutes(int minutes) {
        return withMetadata(metadata.withMinutes(minutes));
    }

    /** Says what kind of game it is, so that the launcher's front page shows it among others like it. */
    public GameInfo withCategory(GameCategory category) {
        return withMetadata(metadata.withCategory(category));
    }

    /** Marks the game as a good one to start with. The launcher's front page shows such games first. */
    public GameInfo featured() {
        return withMetadata(metadata.withFeatured(true));
    }

    /** Names the classes whose public members are the questions, actions and events that house rules can use. */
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
                forChildren,
                rulesForTwo);
    }

    /**
     * Lets each seat have its own value of these options, which players set as {@code seat1.KEY}. An option that the
     * game does not have yet is added. Read such a value with {@link Options#get(Option, Seat)}. If
     * {@link Game#explain} does not mention it, the host adds a sentence to the match's rules.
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
                forChildren,
                rulesForTwo);
    }

    private GameInfo withMetadata(GameMetadata other) {
        return new GameInfo(
                id,
                fewestSeats,
                mostSeats,
                verbs,
                options,
                questions,
                eachSeats,
                other,
                usualSeats,
                forChildren,
                rulesForTwo);
    }
}
