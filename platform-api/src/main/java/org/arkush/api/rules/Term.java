package org.arkush.api.rules;

import java.util.function.BiFunction;
import org.arkush.api.Internal;
import org.arkush.api.Terms;

/** A question whose answer depends on the options alone, so that views and bots may ask it too. */
public final class Term<Q, A> extends Question<Q, A, Terms> {
    private static final int EVERY_SUBJECT = Integer.MAX_VALUE;

    private final int remembered;

    private Term(String id, BiFunction<Q, Terms, A> standard, Scope scope, int remembered) {
        super(id, standard, scope);
        this.remembered = remembered;
    }

    public static <Q, A> Term<Q, A> of(String id, BiFunction<Q, Terms, A> standard) {
        return new Term<>(id, standard, Scope.WHOLE, 0);
    }

    /**
     * Lets the host cache a match's answers for this many of the latest subjects. Use it for an answer that is slow to
     * work out. Subjects are compared by {@code equals}, and both they and the answers must be immutable.
     */
    public Term<Q, A> remembering(int subjects) {
        return new Term<>(id(), standard(), scope(), subjects);
    }

    /**
     * Lets the host cache every answer, and share it among all the matches that have the same options. Use it for a
     * term with few subjects, such as seats or cells.
     */
    public Term<Q, A> shared() {
        return remembering(EVERY_SUBJECT);
    }

    @Internal
    public boolean isShared() {
        return remembered == EVERY_SUBJECT;
    }

    @Internal
    public int remembered() {
        return remembered;
    }

    /** Returns this term limited to one subject, so that an amendment applies to that subject only. */
    public Term<Q, A> about(Q subject) {
        return new Term<>(id(), standard(), scope().about(subject), remembered);
    }

    /** Returns this term in one of the game's stages. Adjustments run in the order of the stages' enum. */
    public Term<Q, A> in(Enum<?> stage) {
        return new Term<>(id(), standard(), scope().in(stage), remembered);
    }

    @Override
    @Internal
    public Object subjectOf(Q asked) {
        return asked;
    }
}
