package org.arkush.api.rules;

import java.util.function.Function;
import java.util.function.Predicate;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;

/**
 * Collects the facts that a game offers to players' formulas. Players can write a formula for each question whose
 * answer is a number or a boolean, and it is named after the last word of the question's id. The question of who has
 * won takes the formula {@code wins}, which is evaluated for each seat.
 *
 * @param <S> the game's state
 * @param <V> its view
 */
public interface Facts<S, V> {
    /** A spectator's view, and the seat that a fact is read for. */
    record Seen<V>(V view, Seat seat, Terms terms) {
        @Internal
        public Seen {}
    }

    /** Offers a fact to the formulas of every ruling that is about a seat. */
    void ofTheMatch(Fact<Seen<V>> fact);

    /**
     * Offers a fact as {@link #ofTheMatch} does, and also the other seat's value as {@code enemy_NAME}. If there are
     * several other seats, a number is the highest of theirs.
     */
    void ofEachSide(Fact<Seen<V>> fact);

    /** Returns a builder that describes the formulas of one question. */
    <Q> Topic<Q, S> about(Question<Q, ?, ?> question);

    /** Describes what the formulas of one question can read, and which answers they may give. */
    interface Topic<Q, S> {
        /** Says which seat the question is about. Each seat may then have a formula of its own. */
        Topic<Q, S> whose(Function<Q, Seat> seat);

        /** Says which state the facts are read from, if that is not the match's current state. */
        Topic<Q, S> at(Function<Q, S> state);

        /** Uses the formula only when the test passes. Otherwise the standard answer stands. */
        Topic<Q, S> onlyWhen(Predicate<Q> due);

        /** Offers a fact about the question's subject. For a ruling, it must be something that a spectator knows. */
        Topic<Q, S> knowing(Fact<Q> fact);

        /** Limits the answers that a formula may give. The default limits are 0 and 1,000. */
        Topic<Q, S> between(int least, int most);

        /** Declares that the question is about a secret, so players learn of a formula's failure only after the end. */
        Topic<Q, S> inSecret();

        /** Adds an example for the workshop to offer. The message {@code GAME.example.KEY} explains it. */
        Topic<Q, S> example(String key, String formula);
    }
}
