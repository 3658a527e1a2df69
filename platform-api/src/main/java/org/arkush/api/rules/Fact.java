package org.arkush.api.rules;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;

/**
 * Something that players' formulas may know. Its meaning is the message {@code GAME.fact.NAME}. Reading it may throw a
 * {@link Refusal} if it is not known just now, and the formula then fails.
 *
 * @param <T> what it is read from
 * @param name Latin letters in lower case, and underscores
 */
public record Fact<T>(
        @Internal String name,
        @Internal Kind kind,
        @Internal Function<T, ?> value,
        @Internal List<Question<?, ?, ?>> hiders) {
    /** What a fact, or a formula's answer, can be. */
    @Internal
    public enum Kind {
        NUMBER,
        LENGTH,
        FLAG,
        WORD,
        NUMBERS
    }

    @Internal
    public Fact {}

    public static <T> Fact<T> number(String name, Function<T, Integer> value) {
        return new Fact<>(name, Kind.NUMBER, value, List.of());
    }

    /** In millimetres. */
    public static <T> Fact<T> length(String name, Function<T, Double> value) {
        return new Fact<>(name, Kind.LENGTH, value, List.of());
    }

    public static <T> Fact<T> flag(String name, Function<T, Boolean> value) {
        return new Fact<>(name, Kind.FLAG, value, List.of());
    }

    public static <T> Fact<T> word(String name, Function<T, String> value) {
        return new Fact<>(name, Kind.WORD, value, List.of());
    }

    public static <T> Fact<T> numbers(String name, Function<T, List<Integer>> value) {
        return new Fact<>(name, Kind.NUMBERS, value, List.of());
    }

    /**
     * A house rule that amends this question, in the stage that it is given in, is taken to hide the fact, unless it
     * says itself what it {@linkplain Amendments#hide hides}.
     */
    public Fact<T> hiddenBy(Question<?, ?, ?> telling) {
        return new Fact<>(name, kind, value, Immutables.plus(hiders, telling));
    }
}
