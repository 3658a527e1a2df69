package org.arkush.wordgames.internal;

import static java.util.Comparator.comparingInt;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.WordField;
import org.arkush.wordgames.WordGames;
import org.pf4j.Extension;

/**
 * The hard level plays the best word that the computer may use. The others know only everyday words, and the two lowest
 * only short ones.
 */
@Extension
public final class FieldBot implements Bot<WordField> {
    @Override
    public String game() {
        return WordFieldGame.ID;
    }

    @Override
    public Move choose(WordField field, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (prompts.stream().anyMatch(prompt -> prompt.verb().equals(WordField.REJECT))) {
            return Move.of(WordField.REJECT);
        } else if (!prompts.get(0).verb().equals(WordFieldGame.WRITE)) {
            return prompts.get(0).suggest(dice);
        }
        Nouns nouns = WordGames.languageOf(terms).nouns();
        int longest = level.among(3, 4, field.grid().area(), field.grid().area());
        boolean leads = terms.seats().stream()
                .allMatch(seat -> seat.equals(field.writer())
                        || field.scoreOf(seat, terms) < field.scoreOf(field.writer(), terms));
        return dice.shuffled(WordFinder.possible(field, terms, longest)).stream()
                .filter(word -> level == Level.HARD || nouns.isEveryday(word.letters()))
                .sorted(comparingInt(word -> level.compareTo(Level.NORMAL) >= 0 ? -word.points() : 0))
                .filter(word -> terms.ask(WordGames.IS_A_WORD, word.letters()))
                .findFirst()
                .filter(word -> level != Level.GENTLE || !leads)
                .map(word -> WordFinder.written(word, field.grid()))
                .orElse(Move.of(WordField.PASS));
    }
}
