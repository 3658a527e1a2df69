package org.arkush.wordgames;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Terms;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.rules.Term;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.internal.WordsGame;

/**
 * The state of a match of words from a word, with the game's own questions, events and actions. A view is the same record
 * without the lists that the viewer may not know.
 *
 * @param source the long word
 * @param possible the words in it that the computer may use, the longest first
 * @param writing the seats that have not said that they are done
 * @param viewer who is looking, if this is a view
 */
public record WordsFromAWord(
        String source,
        @Internal List<String> possible,
        Map<Seat, List<String>> lists,
        List<Seat> writing,
        Optional<Seat> viewer) {
    /** A seat has no more words. It is also the verb. */
    @EventKind("seat")
    public static final String DONE = "done";

    /** How many times over does a word score if nobody else has it? */
    public static final Term<Seat, Integer> ALONE_TIMES =
            Term.of("words-from-a-word.question.alone-times", (seat, terms) -> 2);

    @Internal
    public WordsFromAWord {}

    /** Adds a word to a seat's list, as the seat itself does. It is refused if the seat could not make that word. */
    public static Action write(Seat seat, String word) {
        return new Action.Change<>(WordsFromAWord.class, (sheet, table) -> WordsGame.write(sheet, seat, word, table));
    }

    /** Takes a word, in capitals and with no apostrophe, off a seat's list, if it is there. Nobody is told. */
    public static Action crossOut(Seat seat, String word) {
        return new Action.Change<>(
                WordsFromAWord.class,
                (sheet, table) -> Step.to(sheet.withList(seat, Immutables.minus(sheet.listOf(seat), word))));
    }

    /** Ends a seat's writing, as the seat itself does. Nothing happens if it is done already. */
    public static Action finish(Seat seat) {
        return new Action.Change<>(WordsFromAWord.class, (sheet, table) -> WordsGame.finish(sheet, seat));
    }

    @Internal
    public WordsFromAWord withList(Seat seat, List<String> words) {
        Map<Seat, List<String>> changed = new HashMap<>(lists);
        changed.put(seat, words);
        return new WordsFromAWord(source, possible, Map.copyOf(changed), writing, viewer);
    }

    @Internal
    public WordsFromAWord withoutWriter(Seat seat) {
        return new WordsFromAWord(source, possible, lists, Immutables.minus(writing, seat), viewer);
    }

    public List<String> listOf(Seat seat) {
        return lists.getOrDefault(seat, List.of());
    }

    /** The seat's score. It is final only at the end, since a word scores more if nobody else has it. */
    public int scoreOf(Seat seat, Terms terms) {
        return terms.get(ScoringGame.SPARE_POINTS, seat)
                + listOf(seat).stream()
                        .mapToInt(word -> pointsFor(word, seat, terms))
                        .sum();
    }

    @Internal
    public int pointsFor(String word, Seat seat, Terms terms) {
        return terms.ask(WordGames.POINTS, word)
                * (findersOf(word, terms).size() == 1 ? terms.ask(ALONE_TIMES, seat) : 1);
    }

    @Internal
    public List<Seat> findersOf(String word, Terms terms) {
        Nouns nouns = WordGames.languageOf(terms).nouns();
        return Immutables.only(
                terms.seats(), seat -> listOf(seat).stream().anyMatch(other -> nouns.areTheSame(word, other)));
    }
}
