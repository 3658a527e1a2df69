package org.arkush.engine.setup;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Supplier;
import org.arkush.api.rules.Term;
import org.jspecify.annotations.Nullable;

/** The latest answers to the terms that ask to be remembered. They are given up when memory runs short. */
final class RememberedAnswers {
    private record Answer(Object about, Object value) {}

    private SoftReference<Map<String, Deque<Answer>>> byTerm = new SoftReference<>(new HashMap<>());

    /** Of two threads that ask at once each may work the answer out, which is harmless. */
    @SuppressWarnings("unchecked") // An answer is filed under the id of the term that gave it.
    <Q, A> A to(Term<Q, A> term, Q about, Supplier<A> work) {
        Answer answer = recall(term, about);
        if (answer == null) {
            answer = new Answer(about, work.get());
            keep(term, answer);
        }
        return (A) answer.value();
    }

    /** It searches and does not hash, since subjects that differ mostly show it at once. */
    private synchronized @Nullable Answer recall(Term<?, ?> term, Object about) {
        Deque<Answer> latestFirst = answersTo(term);
        for (Iterator<Answer> answers = latestFirst.iterator(); answers.hasNext(); ) {
            Answer answer = answers.next();
            if (answer.about().equals(about)) {
                answers.remove();
                latestFirst.addFirst(answer);
                return answer;
            }
        }
        return null;
    }

    private synchronized void keep(Term<?, ?> term, Answer answer) {
        Deque<Answer> latestFirst = answersTo(term);
        latestFirst.addFirst(answer);
        if (latestFirst.size() > term.remembered()) {
            latestFirst.removeLast();
        }
    }

    private Deque<Answer> answersTo(Term<?, ?> term) {
        Map<String, Deque<Answer>> all = byTerm.get();
        if (all == null) {
            all = new HashMap<>();
            byTerm = new SoftReference<>(all);
        }
        return all.computeIfAbsent(term.id(), id -> new ArrayDeque<>());
    }
}
