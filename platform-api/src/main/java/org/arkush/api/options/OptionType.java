package org.arkush.api.options;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Shape;

/** The values that an option may take, and how they are written as text. */
public sealed interface OptionType<T> {
    /** Reads a value as a person would type it, or throws a {@link Refusal} that says what is expected. */
    @Internal
    T parse(String text);

    default String format(T value) {
        return String.valueOf(value);
    }

    /** Returns the values that have names of their own, as text. */
    @Internal
    default List<String> named() {
        return List.of();
    }

    /** A whole number, with both ends allowed. */
    @Internal
    record Range(int least, int most) implements OptionType<Integer> {
        @Override
        public Integer parse(String text) {
            String typed = Typed.tidy(text);
            if (typed.matches("[+-]?[0-9]{1,9}")) {
                int value = Integer.parseInt(typed);
                if (value >= least && value <= most) {
                    return value;
                }
            }
            throw new Refusal("value.range", typed, least, most);
        }
    }

    /** Millimetres, kept to 0.01, with both ends allowed. */
    @Internal
    record Length(int least, int most) implements OptionType<Double> {
        @Override
        public Double parse(String text) {
            double value = Typed.number(text);
            if (value < least || value > most) {
                throw new Refusal("value.length", Typed.tidy(text), least, most);
            }
            return value;
        }

        @Override
        public String format(Double value) {
            return Typed.plain(value);
        }
    }

    /** {@code true} or {@code false}. */
    @Internal
    record Flag() implements OptionType<Boolean> {
        @Override
        public Boolean parse(String text) {
            return switch (Typed.keyword(text)) {
                case "true" -> true;
                case "false" -> false;
                default -> throw new Refusal("value.choice", Typed.tidy(text), "true, false");
            };
        }
    }

    /** One of a closed list. */
    @Internal
    record Choice<T>(List<T> values) implements OptionType<T> {
        public Choice {
            values = List.copyOf(values);
        }

        @Override
        public T parse(String text) {
            int index = named().indexOf(Typed.keyword(text));
            if (index < 0) {
                throw new Refusal("value.choice", Typed.tidy(text), String.join(", ", named()));
            }
            return values.get(index);
        }

        @Override
        public String format(T value) {
            return Typed.keyword(String.valueOf(value)).replace('_', '-');
        }

        @Override
        public List<String> named() {
            return values.stream().map(this::format).toList();
        }
    }

    /** A list such as {@code 4,3,3}. Spaces and brackets may be typed too. */
    @Internal
    record Numbers(Range each, boolean mayBeNone, int longest) implements OptionType<List<Integer>> {
        private static final Pattern ITEM = Pattern.compile("[^,; \\[\\]]+");

        @Override
        public List<Integer> parse(String text) {
            List<Integer> numbers = ITEM.matcher(Typed.tidy(text))
                    .results()
                    .map(item -> each.parse(item.group()))
                    .toList();
            if (numbers.isEmpty() && !mayBeNone) {
                throw new Refusal("value.numbers");
            } else if (numbers.size() > longest) {
                throw new Refusal("value.too-many-numbers", numbers.size(), longest);
            }
            return numbers;
        }

        @Override
        public String format(List<Integer> value) {
            return value.stream().map(String::valueOf).collect(joining(","));
        }
    }

    /** One of a few named values, or a word of the player's own. */
    @Internal
    record Word(List<String> named, UnaryOperator<String> tidy) implements OptionType<String> {
        public Word {
            named = List.copyOf(named);
        }

        @Override
        public String parse(String text) {
            return named.contains(Typed.keyword(text)) ? Typed.keyword(text) : tidy.apply(Typed.tidy(text));
        }
    }

    /** Rows of cells, such as {@code .H./XXX}. */
    @Internal
    record Cells() implements OptionType<MarkedPiece> {
        @Override
        public MarkedPiece parse(String text) {
            return MarkedPiece.read(text);
        }

        @Override
        public String format(MarkedPiece value) {
            return value.rows();
        }
    }

    /** SVG path data. */
    @Internal
    record Drawn(Function<Options, Box> box, List<Shape> under) implements OptionType<Drawing> {
        @Override
        public Drawing parse(String text) {
            return Drawing.read(text);
        }

        @Override
        public String format(Drawing value) {
            return value.path();
        }
    }

    /** Players' own pieces. They have no text form, since each field of each piece is set by itself. */
    @Internal
    record Pieces(List<Option<?>> fields) implements OptionType<List<OwnPiece>> {
        @Override
        public List<OwnPiece> parse(String text) {
            throw new Refusal("value.pieces");
        }
    }
}
