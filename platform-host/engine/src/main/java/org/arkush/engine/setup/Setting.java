package org.arkush.engine.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.OptionType;
import org.arkush.api.rules.RuleInfo;

/**
 * An option in its place among a match's options.
 *
 * @param key as players write it: {@code KEY} for a game's option and {@code RULE.KEY} for a rule's
 * @param messageKey the message with its name
 */
public record Setting<T>(String key, String messageKey, Option<T> option) {
    public static final String FIRST = "first";
    static final String LOT = "lot";
    /** Every game for a varying number of seats has this option. */
    public static final String PLAYERS = "players";

    /** The game's own options, then those that every game has. */
    public static List<Setting<?>> of(GameInfo game) {
        List<Setting<?>> settings = new ArrayList<>();
        game.options()
                .forEach(option ->
                        settings.add(new Setting<>(option.key(), game.id() + ".option." + option.key(), option)));
        if (game.fewestSeats() < game.mostSeats()) {
            settings.add(common(
                    Option.range(PLAYERS, game.fewestSeats(), game.mostSeats()).orElse(game.fewestSeats())));
        }
        List<String> starters = Stream.concat(
                        Stream.of(LOT),
                        IntStream.rangeClosed(1, game.mostSeats()).mapToObj(Integer::toString))
                .toList();
        settings.add(common(new Option.Draft<>(FIRST, new OptionType.Choice<>(starters)).orElse(LOT)));
        return settings;
    }

    public static List<Setting<?>> of(RuleInfo rule) {
        return rule.options().stream()
                .<Setting<?>>map(option ->
                        new Setting<>(rule.id() + "." + option.key(), rule.id() + ".option." + option.key(), option))
                .toList();
    }

    public Text name() {
        return Text.of(messageKey);
    }

    public String standard() {
        return option.type().format(option.standard());
    }

    /** What a new match starts with on these occasions, if not the default. The first that has a preset wins. */
    public Optional<String> presetFor(List<Option.Occasion> occasions) {
        return occasions.stream()
                .map(option.presets()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map(option.type()::format);
    }

    T valueIn(Proposal proposal) {
        try {
            return option.type().parse(proposal.settings().getOrDefault(key, standard()));
        } catch (Refusal unreadable) {
            return option.standard();
        }
    }

    /** The value's one text form, or a refusal that names the option. */
    String normalise(String typed) {
        try {
            return option.type().format(option.type().parse(typed));
        } catch (Refusal refusal) {
            throw new Refusal("setup.bad-value", key, refusal.reason());
        }
    }

    private static Setting<?> common(Option<?> option) {
        return new Setting<>(option.key(), "option." + option.key(), option);
    }
}
