package org.arkush.api.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;

/** Everything that a house rule can do to its game. */
public interface Amendments {
    /** Gives the answer in place of the standard one. Two replacements that overlap are a conflict. */
    <Q, A> void replace(Term<Q, A> term, Function<Q, A> answer);

    /** Gives the answer in place of the standard one. Two replacements that overlap are a conflict. */
    <Q, A> void replace(Ruling<Q, A> ruling, BiFunction<Q, Table, A> answer);

    /** Alters the answer so far. Adjustments run by stage, then by rule id, and never conflict. */
    <Q, A, C extends Terms> void adjust(Question<Q, A, C> question, Adjustment<Q, A, C> adjustment);

    /** Adds a move for the seats that the game awaits. Two owners of one verb are a conflict. */
    void add(String verb, Play play);

    /**
     * Holds the match for as long as {@code awaited} names any seat. Meanwhile those seats alone may move, and only
     * with this verb. A hold does not outlast the game's end.
     */
    void hold(String verb, Function<Situation, List<Seat>> awaited, Play play);

    /**
     * Acts on every event of a kind, once the move's own actions are done. Reactions may cause events too; a move whose
     * reactions do not die down fails whole.
     */
    void react(String kind, BiFunction<Event, Situation, List<Action>> reaction);

    /** Changes who is told what of every event of a kind. Only the tellings of the returned event are taken. */
    void retell(String kind, BiFunction<Event, Situation, Event> retelling);

    /**
     * Adds to the scene, in two steps so that no secret is drawn by accident. A prompt is shown only to a seat that may
     * use its verb now.
     *
     * @param view picks what the viewer may know
     * @param drawing draws just that
     */
    <W> void draw(BiFunction<Situation, Viewer, W> view, BiFunction<W, Scene, Scene> drawing);

    /**
     * Offers a prompt to each seat for which {@code prompt} gives one. It must rest only on what that seat may know.
     */
    default void offer(BiFunction<Seat, Situation, Optional<Prompt>> prompt) {
        draw(
                (now, viewer) -> viewer.seat().flatMap(seat -> prompt.apply(seat, now)),
                (open, scene) -> open.map(scene::with).orElse(scene));
    }

    /** Adds a check, made before the match, that throws a {@link Refusal} if the rule cannot work on these terms. */
    void require(Consumer<Terms> check);

    /**
     * Names all the game's {@linkplain Fact facts} that this rule keeps from a watcher. A formula that needs one of them is
     * refused at set-up.
     */
    default void hide(String... facts) {}

    /**
     * Names the words that this rule lets one of the game's {@linkplain Fact#oneOf facts} be, such as a new answer to a
     * move. While a rule that does not call this is in force, a formula may quote any word that does not look mistyped.
     */
    default void addWords(String fact, String... words) {}

    /** Refuses a match with any other number of seats. */
    default void requireTwoSeats() {
        require(terms -> {
            if (terms.seats().size() != 2) {
                throw new Refusal("setup.rule-for-two");
            }
        });
    }

    /**
     * Rewrites a sentence of the game's rules that this rule makes untrue. The sentence {@code outcome} is the game's
     * message {@code GAME.rules.outcome}, or any whose key goes on from there after a dot.
     */
    default void reword(String sentence, UnaryOperator<Text> instead) {
        adjust(
                HostQuestions.SENTENCE,
                (usual, soFar, terms) -> HostQuestions.hasName(sentence, usual) ? soFar.map(instead) : soFar);
    }

    /** Leaves out a sentence, named as for {@link #reword}, so that this rule's own stands for it. */
    default void strikeOut(String sentence) {
        adjust(
                HostQuestions.SENTENCE,
                (usual, soFar, terms) -> HostQuestions.hasName(sentence, usual) ? Optional.empty() : soFar);
    }

    /**
     * Before each of the computer's moves, may name another for it to make. Advice runs by rule id, and the last wins.
     */
    default void advise(Function<Consultation, Optional<Move>> advice) {
        adjust(
                HostQuestions.ADVICE,
                (asked, soFar, terms) -> advice.apply(asked.withIntended(soFar)).orElse(soFar));
    }

    /** Turns the answer so far into the next one. */
    @FunctionalInterface
    interface Adjustment<Q, A, C> {
        A adjust(Q asked, A soFar, C context);
    }

    /** Turns a move into actions, or throws a {@link Refusal}. */
    @FunctionalInterface
    interface Play {
        List<Action> play(Seat seat, Move move, Situation now);
    }
}
