package org.arkush.api;

import java.util.List;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Term;

/** What was agreed before the match. None of it is secret, so views and bots may use all of it. */
public interface Terms extends Options {
    List<Seat> seats();

    /** The answer under the house rules in force. */
    <Q, A> A ask(Term<Q, A> term, Q about);

    /** The loaded plugins' extensions of a type that a library plugin publishes, such as its languages. */
    default <T> List<T> extensions(Class<T> type) {
        return List.of();
    }

    /** Whether no house rule or formula replaces the question's answer, so that {@link Game#explain} may state the usual one. */
    boolean isStandard(Question<?, ?, ?> question);

    /** Whether any house rule or formula replaces or adjusts the answer. If none does, a game may spare itself the asking. */
    default boolean isAmended(Question<?, ?, ?> question) {
        return true;
    }

    /**
     * Whether the match began on a release of Arkush older than this one, such as {@code "1.2.0"}. A bundled
     * game asks this where a release corrected its rules, so that saved matches keep their results.
     */
    default boolean begunBefore(String release) {
        return false;
    }
}
