package org.arkush.wordgames.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.dictionary.Language;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.WordGames;

/** The code that word field and words from a word share. */
final class SharedWordRules {
    private SharedWordRules() {}

    /** The letters of the word that the players have chosen to begin with, if they have. */
    static Optional<String> chosen(Terms terms) {
        Language language = WordGames.languageOf(terms);
        return Optional.of(terms.get(WordGames.WORD))
                .filter(word -> !word.equals(WordGames.WORD.standard()))
                .map(language::read)
                .map(Nouns::lettersOf);
    }

    /** A random everyday word whose length is in this range. */
    static String dealt(Terms terms, int fewest, int most, Dice dice) {
        List<String> fitting = Immutables.only(
                WordGames.languageOf(terms).nouns().everyday(),
                word -> word.length() >= fewest && word.length() <= most);
        if (fitting.isEmpty()) {
            throw new Refusal("word-games.nothing-to-deal", fewest);
        }
        return dice.pick(fitting);
    }

    static String written(String letters, Terms terms) {
        return WordGames.languageOf(terms).nouns().written(letters);
    }

    static void publish(Facts<?, ?> facts) {
        Fact<String> word = Fact.<String>word("word", letters -> letters)
                .spelledBy((terms, typed) ->
                        Nouns.lettersOf(WordGames.languageOf(terms).read(typed)));
        facts.about(WordGames.IS_A_WORD)
                .knowing(Fact.number("letters", String::length))
                .knowing(word)
                .example("no-short", "standard && letters >= 3");
        facts.about(WordGames.POINTS)
                .knowing(Fact.number("letters", String::length))
                .knowing(word)
                .example("long-words", "letters >= 5 ? 2 * letters : letters");
    }

    static Event made(Seat seat, String word, int points) {
        return Event.of(WordGames.MADE, seat).with("word", word).with("points", points);
    }
}
