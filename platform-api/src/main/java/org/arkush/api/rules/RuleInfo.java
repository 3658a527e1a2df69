package org.arkush.api.rules;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.options.Option;

/**
 * What the host must know of a house rule before a match.
 *
 * <p>The plugin must have these messages: {@code ID.name}, {@code ID.about} (with the options' values as
 * {@code {0}}, {@code {1}} and so on), {@code ID.option.KEY} and {@code ID.verb.VERB}.
 *
 * @param needs rules that must be in force too
 * @param conflicts rules that must not be; list only those that the host cannot find from the amendments
 */
public record RuleInfo(
        String id,
        String game,
        List<Option<?>> options,
        List<String> needs,
        List<String> conflicts,
        @Internal List<Option<?>> eachSeats,
        @Internal boolean anySeats) {
    @Internal
    public RuleInfo {
        options = List.copyOf(options);
        needs = List.copyOf(needs);
        conflicts = List.copyOf(conflicts);
    }

    public static RuleInfo of(String id, String game, Option<?>... options) {
        return new RuleInfo(id, game, List.of(options), List.of(), List.of(), List.of(), false);
    }

    /** Names the rules that must be in force together with this one. */
    public RuleInfo needing(String... rules) {
        return new RuleInfo(id, game, options, List.of(rules), conflicts, eachSeats, anySeats);
    }

    /** Names the rules that cannot be in force together with this one. */
    public RuleInfo conflictingWith(String... rules) {
        return new RuleInfo(id, game, options, needs, List.of(rules), eachSeats, anySeats);
    }

    /**
     * Declares that the rule is written for any number of seats, so it never relies on {@code Seat.opponent}. Without
     * this, a game {@linkplain GameInfo#withRulesForTwo whose rules may assume two} refuses it in a match for more.
     */
    public RuleInfo forAnySeats() {
        return new RuleInfo(id, game, options, needs, conflicts, eachSeats, true);
    }

    /** Lets each seat have its own value of these options, as {@link GameInfo#withEachSeatsOwn} does. */
    public RuleInfo withEachSeatsOwn(Option<?>... more) {
        return new RuleInfo(
                id,
                game,
                Stream.concat(options.stream(), Stream.of(more)).distinct().toList(),
                needs,
                conflicts,
                Immutables.joined(eachSeats, List.of(more)),
                anySeats);
    }
}
