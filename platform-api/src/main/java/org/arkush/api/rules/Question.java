package org.arkush.api.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.arkush.api.Internal;
import org.arkush.api.Terms;

/**
 * Something that a game asks its rulebook, with a standard answer that house rules may replace or adjust.
 *
 * <p>The id is also a message key. Its text ends the sentence "These two rules both decide…".
 *
 * @param <Q> what it is asked about
 * @param <A> the answer
 * @param <C> what an answer may consult
 */
public abstract sealed class Question<Q, A, C extends Terms> permits Term, Ruling {
    private final String id;
    private final BiFunction<Q, C, A> standard;
    private final Scope scope;

    /**
     * The part of a question that an amendment is for.
     *
     * @param subject empty for every subject
     * @param stage the place among adjustments, with 0 before every stage that the game names
     */
    @Internal
    public record Scope(Optional<Object> subject, int stage) {
        static final Scope WHOLE = new Scope(Optional.empty(), 0);

        public boolean covers(Object asked) {
            return subject.isEmpty() || subject.get().equals(asked);
        }

        public boolean overlaps(Scope other) {
            return other.subject.map(this::covers).orElse(true);
        }

        Scope about(Object only) {
            return new Scope(Optional.of(only), stage);
        }

        Scope in(Enum<?> named) {
            return new Scope(
                    subject,
                    List.of(named.getDeclaringClass().getEnumConstants()).indexOf(named) + 1);
        }
    }

    Question(String id, BiFunction<Q, C, A> standard, Scope scope) {
        this.id = id;
        this.standard = standard;
        this.scope = scope;
    }

    public String id() {
        return id;
    }

    @Internal
    public BiFunction<Q, C, A> standard() {
        return standard;
    }

    @Internal
    public Scope scope() {
        return scope;
    }

    /** Returns the subject of one asking, which is compared with the subject that an amendment is limited to. */
    @Internal
    public abstract Object subjectOf(Q asked);
}
