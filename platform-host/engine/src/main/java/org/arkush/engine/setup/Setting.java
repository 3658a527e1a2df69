package org.arkush.engine.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.BadValue;
import org.arkush.api.options.Option;
import org.arkush.api.options.OptionType;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.words.Words;

/**
 * An option of a game or a rule, with the key and the name that it has in a match.
 *
 * @param key as players write it: {@code KEY} for a game's option and {@code RULE.KEY} for a rule's
 * @param messageKey the key of the message with its name, and the prefix of its values' messages
 * @param name its name, including the piece or the seat that it belongs to
 * @param ofEachSeat whether a seat may have a value of its own
 */
public record Setting<T>(String key, String messageKey, Option<T> option, Text name, boolean ofEachSeat) {
    private static final Pattern OF_A_SEAT = Pattern.compile("^seat([1-9][0-9]?)\\.(.+)");

    private static final List<Option<?>> NAMED_BY_THE_HOST = List.of(OpenGames.EXTRA_MOVES, ScoringGame.SPARE_POINTS);

    public static final String FIRST = "first";
    static final String LOT = "lot";
    /** Every game for a varying number of seats has this option. */
    public static final String PLAYERS = "players";

    /** All that players may set in the game: its own options, then those that every game has. */
    public static List<Setting<?>> of(GameInfo game) {
        return Immutables.joined(forRules(game), ClockOptions.of(game).settings());
    }

    /** The settings that the referee goes by. Clocks are not among them, since a match replays without. */
    static List<Setting<?>> forRules(GameInfo game) {
        List<Setting<?>> settings = new ArrayList<>();
        game.options()
                .forEach(option -> settings.add(named(
                        option.key(),
                        (NAMED_BY_THE_HOST.contains(option) ? "" : game.id() + ".") + "option." + option.key(),
                        option,
                        game.eachSeats().contains(option))));
        if (game.fewestSeats() < game.mostSeats()) {
            settings.add(common(
                    Option.range(PLAYERS, game.fewestSeats(), game.mostSeats()).orElse(game.usualSeats())));
        }
        List<String> starters = Stream.concat(
                        Stream.of(LOT),
                        IntStream.rangeClosed(1, game.mostSeats()).mapToObj(Integer::toString))
                .toList();
        settings.add(common(new Option.Draft<>(FIRST, new OptionType.Choice<>(starters)).orElse(LOT)));
        AssistOptions.of(game).map(Setting::common).forEach(settings::add);
        return settings;
    }

    public static List<Setting<?>> of(RuleInfo rule) {
        return rule.options().stream()
                .<Setting<?>>map(option -> named(
                        rule.id() + "." + option.key(),
                        rule.id() + ".option." + option.key(),
                        option,
                        rule.eachSeats().contains(option)))
                .toList();
    }

    /** The seat whose own value a key sets, if it does. */
    public static Optional<Seat> seatOf(String key) {
        Matcher own = OF_A_SEAT.matcher(key);
        return own.matches() ? Optional.of(new Seat(Integer.parseInt(own.group(1)))) : Optional.empty();
    }

    /** Returns the seats that have a value of their own among these settings. */
    static Set<Seat> seatsIn(Map<String, String> texts) {
        return texts.keySet().stream()
                .flatMap(key -> seatOf(key).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The key of the value that all seats share. */
    public static String shared(String key) {
        return OF_A_SEAT.matcher(key).replaceFirst("$2");
    }

    static String keyFor(Seat seat, String key) {
        return "seat" + seat.number() + "." + key;
    }

    /** The same option as one seat's own. */
    public Setting<T> of(Seat seat) {
        return new Setting<>(keyFor(seat, key), messageKey, option, Text.of("setup.of-seat", seat, name), false);
    }

    /** A value of this option in a player's words. */
    public Text inWords(String value) {
        OptionType<T> type = option.type();
        if (type instanceof OptionType.Flag) {
            return Text.of("value." + value);
        } else if (type instanceof OptionType.Drawn) {
            return Text.of(value.isEmpty() ? "value.not-drawn" : "value.drawn");
        } else if (type instanceof OptionType.Cells shape && !value.isEmpty()) {
            return Text.of("value.shape", shape.parse(value).place().size());
        }
        return type instanceof OptionType.Choice
                ? Text.of(messageKey + "." + value)
                : Text.verbatim(value.isEmpty() ? "—" : value);
    }

    /**
     * Words a value by its own message if it has one. Otherwise a named value, such as a seat's number, is unchanged.
     */
    public Text inWords(String value, Words words) {
        if (!option.type().named().contains(value)) {
            return inWords(value);
        }
        String name = messageKey + "." + value;
        return words.knows(name) ? Text.of(name) : Text.verbatim(value);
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

    /** Returns the proposal's value, or the default if that is missing or invalid. */
    public T valueIn(Proposal proposal) {
        try {
            return option.type().parse(proposal.settings().getOrDefault(key, standard()));
        } catch (Refusal unreadable) {
            return option.standard();
        }
    }

    /** Returns the value as normalised text, or throws a refusal that names the option. */
    String normalise(String typed) {
        try {
            return option.type().format(option.type().parse(typed));
        } catch (Refusal refusal) {
            throw new BadValue(key, refusal.reason());
        }
    }

    static <T> Setting<T> named(String key, String messageKey, Option<T> option, boolean ofEachSeat) {
        return new Setting<>(key, messageKey, option, Text.of(messageKey), ofEachSeat);
    }

    private static Setting<?> common(Option<?> option) {
        return named(option.key(), "option." + option.key(), option, false);
    }
}
