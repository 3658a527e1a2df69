package org.arkush.engine.setup;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.arkush.api.Immutables;
import org.arkush.api.rules.Term;

/** Caches one set-up's latest answers to {@link Term#remembering} terms. They are dropped if memory runs short. */
final class RememberedAnswers {
    private record Answer(Object about, Object value) {}

    private volatile SoftReference<Map<String, List<Answer>>> byTerm = new SoftReference<>(new ConcurrentHashMap<>());

    /** Threads that ask at once may each work an answer out, or drop the other's, which costs only time. */
    @SuppressWarnings("unchecked") // An answer is filed under the id of the term that gave it.
    <Q, A> A get(Term<Q, A> term, Q about, Supplier<A> compute) {
        Map<String, List<Answer>> all = all();
        List<Answer> latestFirst = all.getOrDefault(term.id(), List.of());
        // A linear search beats hashing here: subjects are large, and unequal ones usually differ early.
        for (Answer known : latestFirst) {
            if (known.about().equals(about)) {
                return (A) known.value();
            }
        }
        A value = compute.get();
        List<Answer> kept = latestFirst.subList(0, Math.min(latestFirst.size(), term.remembered() - 1));
        all.put(term.id(), Immutables.joined(List.of(new Answer(about, value)), kept));
        return value;
    }

    private Map<String, List<Answer>> all() {
        Map<String, List<Answer>> all = byTerm.get();
        if (all == null) {
            all = new ConcurrentHashMap<>();
            byTerm = new SoftReference<>(all);
        }
        return all;
    }
}
