package org.arkush.api.rules;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;

/**
 * A named value that players' formulas can read. The message {@code GAME.fact.NAME} explains it to them. If the value
 * is not known just now, its function may throw a {@link Refusal}, and the formula then fails.
 *
 * @param <T> what it is read from
 * @param name Latin letters in lower case, and underscores
 * @param candidates for a word that a formula quotes, the values that it may stand for
 */
public record Fact<T>(
        @Internal String name,
        @Internal Kind kind,
        @Internal Function<T, ?> value,
        @Internal List<Question<?, ?, ?>> hiders,
        @Internal BiFunction<Terms, String, Collection<String>> candidates) {
    /** What a fact, or a formula's answer, can be. */
    @Internal
    public enum Kind {
        NUMBER,
        LENGTH,
        FLAG,
        WORD,
        NUMBERS,
        WORDS
    }

    @Internal
    public Fact {}

    private Fact(String name, Kind kind, Function<T, ?> value) {
        this(name, kind, value, List.of(), (terms, quoted) -> List.of(quoted));
    }

    public static <T> Fact<T> number(String name, Function<T, Integer> value) {
        return new Fact<>(name, Kind.NUMBER, value);
    }

    /** Returns a fact that is a length in millimetres. */
    public static <T> Fact<T> length(String name, Function<T, Double> value) {
        return new Fact<>(name, Kind.LENGTH, value);
    }

    public static <T> Fact<T> flag(String name, Function<T, Boolean> value) {
        return new Fact<>(name, Kind.FLAG, value);
    }

    public static <T> Fact<T> word(String name, Function<T, String> value) {
        return new Fact<>(name, Kind.WORD, value);
    }

    public static <T> Fact<T> numbers(String name, Function<T, List<Integer>> value) {
        return new Fact<>(name, Kind.NUMBERS, value);
    }

    public static <T> Fact<T> words(String name, Function<T, List<String>> value) {
        return new Fact<>(name, Kind.WORDS, value);
    }

    /**
     * Declares that a house rule which amends this question hides the fact. If the question names a stage, only
     * amendments in that stage count. A rule that calls {@link Amendments#hide} hides just what it names there.
     */
    public Fact<T> hiddenBy(Question<?, ?, ?> telling) {
        return new Fact<>(name, kind, value, Immutables.plus(hiders, telling), candidates);
    }

    /**
     * Lists the words that this fact can hold, to which house rules may {@linkplain Amendments#addWords add}. A formula that
     * compares the fact with any other word is refused at set-up.
     */
    public Fact<T> oneOf(Function<Terms, Collection<String>> words) {
        return new Fact<>(name, kind, value, hiders, (terms, quoted) -> words.apply(terms));
    }

    /**
     * Gives the spelling of a word fact that has too many values to list. The function returns the game's own spelling
     * of a typed word, or throws a {@link Refusal}. A formula that spells it otherwise is refused at set-up.
     */
    public Fact<T> spelledBy(BiFunction<Terms, String, String> spelling) {
        return new Fact<>(name, kind, value, hiders, (terms, quoted) -> List.of(spelling.apply(terms, quoted)));
    }
}
