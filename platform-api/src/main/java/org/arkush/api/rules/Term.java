package org.arkush.api.rules;

import java.util.function.BiFunction;
import org.arkush.api.Internal;
import org.arkush.api.Terms;

/** A question whose answer depends on the options alone, so that views and bots may ask it too. */
public final class Term<Q, A> extends Question<Q, A, Terms> {
    private Term(String id, BiFunction<Q, Terms, A> standard, Scope scope) {
        super(id, standard, scope);
    }

    public static <Q, A> Term<Q, A> of(String id, BiFunction<Q, Terms, A> standard) {
        return new Term<>(id, standard, Scope.WHOLE);
    }

    /** For amending the answer about one subject only. */
    public Term<Q, A> about(Q subject) {
        return new Term<>(id(), standard(), scope().about(subject));
    }

    /** For adjusting the answer in one of the stages that the game names, which run in the order of their enum. */
    public Term<Q, A> in(Enum<?> stage) {
        return new Term<>(id(), standard(), scope().in(stage));
    }

    @Override
    @Internal
    public Object subjectOf(Q asked) {
        return asked;
    }
}
