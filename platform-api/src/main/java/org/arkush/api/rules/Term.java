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
     * For an answer that is slow to work out: the host may keep a match's answers about so many of the latest subjects.
     * Subjects are compared by {@code equals}, and neither they nor the answers may change afterwards.
     */
    public Term<Q, A> remembering(int subjects) {
        return new Term<>(id(), standard(), scope(), subjects);
    }

    /**
     * The same for a term with few subjects, such as seats or cells: the host may work each answer out once, for all the
     * matches that have the same options.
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

    /** For amending the answer about one subject only. */
    public Term<Q, A> about(Q subject) {
        return new Term<>(id(), standard(), scope().about(subject), remembered);
    }

    /** For adjusting the answer in one of the stages that the game names, which run in the order of their enum. */
    public Term<Q, A> in(Enum<?> stage) {
        return new Term<>(id(), standard(), scope().in(stage), remembered);
    }

    @Override
    @Internal
    public Object subjectOf(Q asked) {
        return asked;
    }
}
