package org.arkush.api.rules;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.arkush.api.Internal;
import org.arkush.api.Table;

/** A question whose answer may depend on the state, memories and dice. Ask it with {@link Table#ask}. */
public final class Ruling<Q, A> extends Question<Q, A, Table> {
    private final Function<Q, ?> subjects;

    private Ruling(String id, Function<Q, ?> subjects, BiFunction<Q, Table, A> standard, Scope scope) {
        super(id, standard, scope);
        this.subjects = subjects;
    }

    public static <Q, A> Ruling<Q, A> of(String id, BiFunction<Q, Table, A> standard) {
        return of(id, asked -> asked, standard);
    }

    /**
     * Returns a ruling that can be amended for one subject, such as a seat or a kind of piece. The function
     * {@code subjects} finds that subject in what the ruling is asked about.
     */
    public static <Q, A> Ruling<Q, A> of(String id, Function<Q, ?> subjects, BiFunction<Q, Table, A> standard) {
        return new Ruling<>(id, subjects, standard, Scope.WHOLE);
    }

    /** Returns this ruling limited to one subject, so that an amendment applies to that subject only. */
    public Ruling<Q, A> about(Object subject) {
        return new Ruling<>(id(), subjects, standard(), scope().about(subject));
    }

    /** Returns this ruling in one of the game's stages. Adjustments run in the order of the stages' enum. */
    public Ruling<Q, A> in(Enum<?> stage) {
        return new Ruling<>(id(), subjects, standard(), scope().in(stage));
    }

    @Override
    @Internal
    public Object subjectOf(Q asked) {
        return subjects.apply(asked);
    }
}
