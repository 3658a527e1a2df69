package org.arkush.api.rules;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.arkush.api.Internal;
import org.arkush.api.Table;

/** A question whose answer may read the state, memories and dice. Only the referee asks it. */
public final class Ruling<Q, A> extends Question<Q, A, Table> {
    private final Function<Q, ?> subjects;

    private Ruling(String id, Function<Q, ?> subjects, BiFunction<Q, Table, A> standard, Scope scope) {
        super(id, standard, scope);
        this.subjects = subjects;
    }

    public static <Q, A> Ruling<Q, A> of(String id, BiFunction<Q, Table, A> standard) {
        return of(id, asked -> asked, standard);
    }

    /** A ruling that can be amended for one subject, such as a seat or a kind of piece, which it finds this way. */
    public static <Q, A> Ruling<Q, A> of(String id, Function<Q, ?> subjects, BiFunction<Q, Table, A> standard) {
        return new Ruling<>(id, subjects, standard, Scope.WHOLE);
    }

    /** For amending the answer about one subject only. */
    public Ruling<Q, A> about(Object subject) {
        return new Ruling<>(id(), subjects, standard(), scope().about(subject));
    }

    /** For adjusting the answer in one of the stages that the game names, which run in the order of their enum. */
    public Ruling<Q, A> in(Enum<?> stage) {
        return new Ruling<>(id(), subjects, standard(), scope().in(stage));
    }

    @Override
    @Internal
    public Object subjectOf(Q asked) {
        return subjects.apply(asked);
    }
}
