package org.arkush.engine.setup;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.arkush.api.rules.Term;
import org.arkush.engine.plugins.Catalogue;
import org.jspecify.annotations.Nullable;

/**
 * Caches the answers to {@link Term#shared} terms for all the matches with the same plugins and options. The cache is
 * collected with the last of those matches.
 */
final class SharedAnswers {
    /** Bounds what a term with endless subjects can hold on to. */
    private static final int MOST_SUBJECTS = 2_000;

    private static final Interner<SharedAnswers> IN_USE = Interners.newWeakInterner();

    private final Catalogue catalogue;
    private final Proposal agreed;
    private final Map<String, Map<Object, Object>> byTerm = new ConcurrentHashMap<>();

    private SharedAnswers(Catalogue catalogue, Proposal agreed) {
        this.catalogue = catalogue;
        this.agreed = agreed;
    }

    static SharedAnswers interned(Catalogue catalogue, Proposal agreed) {
        return IN_USE.intern(new SharedAnswers(catalogue, agreed));
    }

    /** Returns a cache that no other set-up shares. */
    static SharedAnswers unshared(Catalogue catalogue, Proposal agreed) {
        return new SharedAnswers(catalogue, agreed);
    }

    /** Threads that ask at once may each work an answer out, which costs only time. */
    @SuppressWarnings("unchecked") // An answer is filed under the id of the term that gave it.
    <Q, A> A get(Term<Q, A> term, Q about, Supplier<A> compute) {
        Map<Object, Object> answers = byTerm.computeIfAbsent(term.id(), id -> new ConcurrentHashMap<>());
        A answer = (A) answers.get(about);
        if (answer == null) {
            answer = compute.get();
            if (answers.size() < MOST_SUBJECTS) {
                answers.put(about, answer);
            }
        }
        return answer;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    public boolean equals(@Nullable Object other) {
        return other instanceof SharedAnswers those && catalogue == those.catalogue && agreed.equals(those.agreed);
    }

    @Override
    public int hashCode() {
        return agreed.hashCode();
    }
}
