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

    /**
     * Alters the answer that the game and earlier rules gave. Adjustments never conflict: they run in the order of
     * their {@linkplain Term#in stages}, and then of their rules' ids.
     */
    <Q, A, C extends Terms> void adjust(Question<Q, A, C> question, Adjustment<Q, A, C> adjustment);

    /** Adds a move that a seat may make whenever it is to move. Two rules that add the same verb conflict. */
    void add(String verb, Play play);

    /**
     * Pauses the game for as long as {@code awaited} returns any seat. Meanwhile only those seats may move, and only
     * with this verb. The pause ends if the game does.
     */
    void hold(String verb, Function<Situation, List<Seat>> awaited, Play play);

    /**
     * Runs after every event of a kind, once the move's own actions are done. A reaction may cause events too. If
     * reactions keep causing each other without end, the whole move fails.
     */
    void react(String kind, BiFunction<Event, Situation, List<Action>> reaction);

    /** Changes who is told what about every event of a kind. Only the returned event's sentences are used. */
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
     * Names all the game's {@linkplain Fact facts} that this rule hides from spectators. A formula that reads one of
     * them is refused at set-up.
     */
    void hide(String... facts);

    /**
     * Names the values that this rule adds to one of the game's {@linkplain Fact#oneOf word facts}, such as a new
     * answer to a move, so that formulas can quote them. If a rule in force never calls this, the host cannot know all
     * the values, and refuses only a word that looks mistyped.
     */
    void addWords(String fact, String... words);

    /** Refuses a match with any other number of seats. */
    default void requireTwoSeats() {
        require(terms -> {
            if (terms.seats().size() != 2) {
                throw new Refusal("setup.rule-for-two");
            }
        });
    }

    /**
     * Rewrites a sentence of the game's rules that this rule makes untrue. For example, the name {@code outcome}
     * matches the message {@code GAME.rules.outcome}, and any whose key continues from there after a dot.
     */
    default void reword(String sentence, UnaryOperator<Text> instead) {
        adjust(
                HostQuestions.SENTENCE,
                (usual, soFar, terms) -> HostQuestions.hasName(sentence, usual) ? soFar.map(instead) : soFar);
    }

    /** Leaves out a sentence of the game's rules. Name it as for {@link #reword}. */
    default void strikeOut(String sentence) {
        adjust(
                HostQuestions.SENTENCE,
                (usual, soFar, terms) -> HostQuestions.hasName(sentence, usual) ? Optional.empty() : soFar);
    }

    /**
     * Lets the rule replace a move that the computer is about to make. Rules are asked in the order of their ids, and
     * the last replacement wins.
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
