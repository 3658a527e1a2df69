package org.arkush.wordgames;

import java.util.List;
import org.arkush.api.EventKind;
import org.arkush.api.Internal;
import org.arkush.api.Terms;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Term;
import org.arkush.dictionary.Language;

/** What the word games share: their options, and the questions about a word. A word is given in capitals, with no apostrophe. */
public final class WordGames {
    /** The code of a {@link Language}. */
    public static final Option<String> LANGUAGE = Language.option();

    /** The word that a match begins with, or {@code random} for the dice to deal an everyday one. */
    public static final Option<String> WORD =
            Option.word("word", List.of("random"), Typed::tidy).orElse("random");

    /** Is this a word? By default the dictionary says. */
    public static final Term<String, Boolean> IS_A_WORD = Term.of(
            "word-games.question.is-a-word",
            (word, terms) -> languageOf(terms).nouns().has(word));

    /** How many points is this word worth? By default its length. */
    public static final Term<String, Integer> POINTS =
            Term.of("word-games.question.points", (word, terms) -> word.length());

    /** A seat has made this word. */
    @EventKind({"seat", "word", "points"})
    public static final String MADE = "word";

    private WordGames() {}

    @Internal
    public static Language languageOf(Terms terms) {
        return Language.of(terms.get(LANGUAGE), terms);
    }

    /**
     * Refuses to start a match whose word lists cannot be read. Matches from before 1.2.0 are exempt, since they may
     * never have needed the lists.
     */
    @Internal
    public static void requireWordLists(Terms terms) {
        if (!terms.begunBefore("1.2.0")) {
            languageOf(terms).nouns();
        }
    }
}
