package org.arkush.engine.formulas;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Question;

/**
 * A fact as the formulas of one question have it.
 *
 * @param hiders the questions by which a house rule may hide it
 */
public record Known(
        String name, Fact.Kind kind, Text meaning, Function<Asking, Object> value, List<Question<?, ?, ?>> hiders) {
    static final String ENEMYS = "enemy_";

    public Text kindInWords() {
        return inWords(kind);
    }

    /** The name that its game published it by. */
    String published() {
        return name.replaceFirst("^" + ENEMYS, "");
    }

    static Text inWords(Fact.Kind kind) {
        return Text.of("formula.kind." + Typed.keyword(kind.name()));
    }
}
