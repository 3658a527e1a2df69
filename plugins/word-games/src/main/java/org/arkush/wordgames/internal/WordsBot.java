package org.arkush.wordgames.internal;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.WordGames;
import org.arkush.wordgames.WordsFromAWord;
import org.pf4j.Extension;

/**
 * Each level stops after a fixed number of words. Only the hard level knows more than the everyday words, and it plays
 * the longest first.
 */
@Extension
public final class WordsBot implements Bot<WordsFromAWord> {

    @Override
    public String game() {
        return WordsGame.ID;
    }

    @Override
    public Move choose(WordsFromAWord sheet, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!prompts.get(0).verb().equals(WordsGame.WORD)) {
            return prompts.get(0).suggest(dice);
        }
        Seat seat = sheet.viewer().orElseThrow();
        Nouns nouns = WordGames.languageOf(terms).nouns();
        List<String> known = WordsGame.leftFor(seat, sheet, terms)
                .filter(word -> level == Level.HARD || nouns.isEveryday(word))
                .toList();
        if (known.isEmpty() || sheet.listOf(seat).size() >= level.among(2, 5, 10, 30)) {
            return Move.of(WordsFromAWord.DONE);
        }
        return new Move(WordsGame.WORD, level == Level.HARD ? known.get(0) : dice.pick(known));
    }
}
