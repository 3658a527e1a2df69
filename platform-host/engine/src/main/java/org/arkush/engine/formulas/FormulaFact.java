package org.arkush.engine.formulas;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Question;

/**
 * A fact that the formulas of one question can read.
 *
 * @param hiders the questions by which a house rule may hide it
 * @param candidates for a word that a formula quotes, the values that it may stand for
 */
public record FormulaFact(
        String name,
        Fact.Kind kind,
        Text meaning,
        Function<FormulaContext, Object> value,
        List<Question<?, ?, ?>> hiders,
        BiFunction<Terms, String, Collection<String>> candidates) {
    static final String ENEMY_PREFIX = "enemy_";

    /** Wraps a fact that the game published. */
    FormulaFact(String name, Fact<?> fact, Text meaning, Function<FormulaContext, Object> value) {
        this(name, fact.kind(), meaning, value, fact.hiders(), fact.candidates());
    }

    /** Makes one of the host's own facts, which is never hidden and never a word. */
    FormulaFact(String name, Fact.Kind kind, Function<FormulaContext, Object> value) {
        this(name, kind, Text.of("fact." + name), value, List.of(), (terms, quoted) -> List.of());
    }

    public Text kindInWords() {
        return inWords(kind);
    }

    public boolean isAList() {
        return kind == Fact.Kind.NUMBERS || kind == Fact.Kind.WORDS;
    }

    boolean holdsWords() {
        return kind == Fact.Kind.WORD || kind == Fact.Kind.WORDS;
    }

    /** Of several enemies' numbers the highest counts, but nothing stands for all their lists or words. */
    boolean isOfOneEnemy() {
        return name.startsWith(ENEMY_PREFIX) && kind != Fact.Kind.NUMBER;
    }

    /** The name that its game published it by. */
    String published() {
        return name.replaceFirst("^" + ENEMY_PREFIX, "");
    }

    static Text inWords(Fact.Kind kind) {
        return Text.of("formula.kind." + Typed.keyword(kind.name()));
    }
}
