package org.arkush.api.options;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.arkush.api.Internal;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Shape;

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
        @Internal Map<Occasion, T> presets,
        @Internal boolean required) {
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
            return new Option<>(key, type, standard, Map.of(), false);
        }

        /** For a field that every {@linkplain #pieces piece} must be given. A new piece in the workshop starts with this. */
        public Option<T> requiredFrom(T start) {
            return new Option<>(key, type, start, Map.of(), true);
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
        return new Draft<>(key, new OptionType.Numbers(new OptionType.Range(least, most), false));
    }

    /** The same, or none at all. */
    public static Draft<List<Integer>> numbersOrNone(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Numbers(new OptionType.Range(least, most), true));
    }

    /** One of the named values, or any other word that {@code tidy} returns in its proper form and does not refuse. */
    public static Draft<String> word(String key, List<String> named, UnaryOperator<String> tidy) {
        return new Draft<>(key, new OptionType.Word(named, tidy));
    }

    /**
     * Pieces that players make up, each under an id of their choosing: {@code KEY.ID.name}, and {@code KEY.ID.FIELD} for
     * each field. They come in the order of their ids. The messages are {@code OWNER.option.KEY}, {@code
     * OWNER.option.KEY.add} for the button that adds one, and {@code OWNER.option.KEY.FIELD}.
     */
    public static Option<List<OwnPiece>> pieces(String key, Option<?>... fields) {
        return new Draft<>(key, new OptionType.Pieces(List.of(fields))).orElse(List.of());
    }

    /** A field of a piece: cells that are joined side to side, some of them marked. See {@link MarkedPiece#read}. */
    public static Draft<MarkedPiece> shape(String key) {
        return new Draft<>(key, new OptionType.Cells());
    }

    /**
     * A field of a piece that is drawn freehand.
     *
     * @param box what it must lie in, given the piece's fields before this one
     * @param under what the workshop shows to draw over
     */
    public static Draft<Drawing> drawing(String key, Function<Options, Box> box, List<Shape> under) {
        return new Draft<>(key, new OptionType.Drawn(box, List.copyOf(under)));
    }

    public Option<T> presetFor(Occasion occasion, T value) {
        Map<Occasion, T> more = new HashMap<>(presets);
        more.put(occasion, value);
        return new Option<>(key, type, standard, more, required);
    }
}
