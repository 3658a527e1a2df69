package org.arkush.api.rules;

import java.util.function.Function;
import java.util.function.Predicate;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;

/**
 * Where a game says what players' formulas may know. Each of its questions whose answer is a number or a yes or no takes
 * a formula, under the last word of its id. One that says who has won takes {@code wins}, which is asked of each seat.
 *
 * @param <S> the game's state
 * @param <V> its view
 */
public interface Facts<S, V> {
    /** A watcher's view, and the seat that a fact is asked for. */
    record Seen<V>(V view, Seat seat, Terms terms) {
        @Internal
        public Seen {}
    }

    /** For every ruling that is about a seat. */
    void ofTheMatch(Fact<Seen<V>> fact);

    /** The same, and as {@code enemy_NAME} the other seat's. Of several others a number is the highest. */
    void ofEachSide(Fact<Seen<V>> fact);

    <Q> Topic<Q, S> about(Question<Q, ?, ?> question);

    /** What the formulas of one question may know and give. */
    interface Topic<Q, S> {
        /** The seat that it is asked about, which may have a formula of its own. */
        Topic<Q, S> whose(Function<Q, Seat> seat);

        /** The state that the watcher is to see, where that is not the referee's as it stands. */
        Topic<Q, S> at(Function<Q, S> state);

        /** At any other time the standard answer stands. */
        Topic<Q, S> onlyWhen(Predicate<Q> due);

        /** A fact of what it is asked about. For a ruling it must be one that a watcher knows. */
        Topic<Q, S> knowing(Fact<Q> fact);

        /** The answers that are possible; by default 0 to 1,000. */
        Topic<Q, S> between(int least, int most);

        /** It is asked about something hidden, so a formula's failure is told only after the end. */
        Topic<Q, S> inSecret();

        /** One for the workshop to offer, with the message {@code GAME.example.KEY} as its sentence. */
        Topic<Q, S> example(String key, String formula);
    }
}
