package org.arkush.api;

import java.util.List;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Term;

/**
 * The seats, options and house rules that a match is played with. They are not secret, so views and bots may use them.
 */
public interface Terms extends Options {
    /** Returns all the seats in order, including those that have resigned. */
    List<Seat> seats();

    /**
     * Returns the seat that moves first, which the option {@code first} decides. Where it is left to the lot, {@link
     * Game#check} is run for each seat that may be drawn. A {@link Term}'s answer and {@link Game#explain} are the same
     * for every draw, and get seat 1.
     */
    Seat first();

    /** Returns the term's answer under the house rules in force. */
    <Q, A> A ask(Term<Q, A> term, Q about);

    /** Returns the loaded plugins' extensions of one type, such as the languages of a dictionary plugin. */
    <T> List<T> extensions(Class<T> type);

    /** Returns true if no house rule or formula replaces the question's answer. See {@link #isAmended}. */
    boolean isStandard(Question<?, ?, ?> question);

    /**
     * Returns true if any house rule or formula replaces or adjusts the question's answer. A game need not ask: it says
     * what it takes for granted, with {@link Text#assuming}, {@link Bot#assumes} and
     * {@link org.arkush.api.options.HeadStart#assuming}, and the host decides whether that holds.
     */
    boolean isAmended(Question<?, ?, ?> question);

    /**
     * Returns true if the match began on a release of Arkush older than the given one, such as {@code "1.2.0"}. A
     * bundled game asks this where a release corrected its rules, so that saved matches keep their results.
     */
    boolean begunBefore(String release);
}
