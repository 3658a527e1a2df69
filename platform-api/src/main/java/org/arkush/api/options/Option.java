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

        /** Completes the option with its default. */
        public Option<T> orElse(T standard) {
            return new Option<>(key, type, standard, Map.of(), false);
        }

        /** Completes a field that every {@linkplain #pieces piece} must set. The workshop starts it at this value. */
        public Option<T> requiredFrom(T start) {
            return new Option<>(key, type, start, Map.of(), true);
        }
    }

    @Internal
    public Option {
        presets = Map.copyOf(presets);
    }

    /** Starts an option for a whole number. Both limits are allowed. */
    public static Draft<Integer> range(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Range(least, most));
    }

    /** Starts an option for a length in millimetres. Both limits are allowed. */
    public static Draft<Double> length(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Length(least, most));
    }

    /** Starts an option that is true or false. */
    public static Draft<Boolean> flag(String key) {
        return new Draft<>(key, new OptionType.Flag());
    }

    /** Starts an option for one of an enum's constants, which players write in lower case with hyphens. */
    public static <E extends Enum<E>> Draft<E> choice(String key, Class<E> values) {
        return new Draft<>(key, new OptionType.Choice<>(List.of(values.getEnumConstants())));
    }

    /** Starts an option for one or more whole numbers, each within the limits. */
    public static Draft<List<Integer>> numbers(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Numbers(new OptionType.Range(least, most), false, Integer.MAX_VALUE));
    }

    /** Starts an option like {@link #numbers(String, int, int)} whose list has at most {@code longest} numbers. */
    public static Draft<List<Integer>> numbers(String key, int least, int most, int longest) {
        return new Draft<>(key, new OptionType.Numbers(new OptionType.Range(least, most), false, longest));
    }

    /** Starts an option like {@link #numbers(String, int, int)} whose list may also be empty. */
    public static Draft<List<Integer>> numbersOrNone(String key, int least, int most) {
        return new Draft<>(key, new OptionType.Numbers(new OptionType.Range(least, most), true, Integer.MAX_VALUE));
    }

    /**
     * Starts an option for one of the named values or any other word. The function {@code tidy} gets any other word,
     * and returns its proper form or throws a refusal.
     */
    public static Draft<String> word(String key, List<String> named, UnaryOperator<String> tidy) {
        return new Draft<>(key, new OptionType.Word(named, tidy));
    }

    /**
     * Returns an option for pieces that players make up. Players give each piece an id, and set {@code KEY.ID.name} and
     * {@code KEY.ID.FIELD} for each field. The game gets the pieces in the order of their ids. Supply the messages
     * {@code OWNER.option.KEY}, {@code OWNER.option.KEY.add} for the button that adds a piece, and
     * {@code OWNER.option.KEY.FIELD} for a field's name. If there is a message {@code OWNER.option.KEY.FIELD.how}, the
     * workshop shows that instruction in place of the name.
     */
    public static Option<List<OwnPiece>> pieces(String key, Option<?>... fields) {
        return new Draft<>(key, new OptionType.Pieces(List.of(fields))).orElse(List.of());
    }

    /**
     * Starts a piece's field for a shape of joined cells, of which some may be marked. See {@link MarkedPiece#read}.
     */
    public static Draft<MarkedPiece> shape(String key) {
        return new Draft<>(key, new OptionType.Cells());
    }

    /**
     * Starts a piece's field for a freehand drawing.
     *
     * @param box gives the box that the drawing must lie in, from the piece's earlier fields
     * @param under what the workshop shows to draw over
     */
    public static Draft<Drawing> drawing(String key, Function<Options, Box> box, List<Shape> under) {
        return new Draft<>(key, new OptionType.Drawn(box, List.copyOf(under)));
    }

    /** Makes new matches start with this value on that occasion, in place of the default. */
    public Option<T> presetFor(Occasion occasion, T value) {
        Map<Occasion, T> more = new HashMap<>(presets);
        more.put(occasion, value);
        return new Option<>(key, type, standard, more, required);
    }
}
