package org.arkush.api.options;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.arkush.api.Internal;

/**
 * A setting that players agree on before a match. Its name is the message {@code OWNER.option.KEY}, and a choice's
 * value is {@code OWNER.option.KEY.VALUE}.
 *
 * <p>Never change a released default: records that leave the option out rely on it.
 *
 * @param presets what a new match starts with on some occasions, in place of the default; records ignore them
 */
public record Option<T>(
        String key,
        OptionType<T> type,
        T standard,
        @Internal Map<Occasion, T> presets) {
    /** Where and in which language a new match is being started. */
    public enum Occasion {
        ENGLISH,
        UKRAINIAN,
        BROWSER,
        TERMINAL
    }

    /** An option that still lacks its default. */
    public record Draft<T>(@Internal String key, @Internal OptionType<T> type) {
        @Internal
        public Draft {}

        public Option<T> orElse(T standard) {
            return new Option<>(key, type, standard, Map.of());
        }
    }

    @Internal
    public Option {
        presets = Map.copyOf(presets);
    }

    public static Draft<Integer> range(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Range(least, most));
    }

    /** In millimetres. */
    public static Draft<Double> length(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Length(least, most));
    }

    public static Draft<Boolean> flag(String key) {
        return new Draft<>(key, new OptionType.Flag());
    }

    /** One of an enum's constants, written in lower case with hyphens. */
    public static <E extends Enum<E>> Draft<E> choice(String key, Class<E> values) {
        return new Draft<>(key, new OptionType.Choice<>(List.of(values.getEnumConstants())));
    }

    /** One or more whole numbers, each within the range. */
    public static Draft<List<Integer>> numbers(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Numbers(new OptionType.Range(least, most)));
    }

    /** One of the named values, or any other word that {@code tidy} returns in its proper form and does not refuse. */
    public static Draft<String> word(String key, List<String> named, UnaryOperator<String> tidy) {
        return new Draft<>(key, new OptionType.Word(named, tidy));
    }

    public Option<T> presetFor(Occasion occasion, T value) {
        Map<Occasion, T> more = new HashMap<>(presets);
        more.put(occasion, value);
        return new Option<>(key, type, standard, more);
    }
}
