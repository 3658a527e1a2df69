package org.arkush.wordgames.internal;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.dictionary.Language;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.Hangman;
import org.arkush.wordgames.WordGames;
import org.pf4j.Extension;

/**
 * Higher levels favour common letters more, and more often count the words that still fit. As its own secret it picks
 * an everyday word, with rarer letters at higher levels.
 */
@Extension
public final class HangmanBot implements Bot<Hangman> {
    /** How many times likelier an everyday word is to be the secret than any other. */
    private static final int EVERYDAY_WEIGHT = 30;

    private static final int SECRETS_SAMPLED = 12;

    @Override
    public String game() {
        return HangmanGame.ID;
    }

    @Override
    public Move choose(Hangman match, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        Language language = WordGames.languageOf(terms);
        Nouns nouns = language.nouns();
        String allLetters = String.join("", nouns.everyday());
        Map<Integer, Long> uses =
                allLetters.chars().boxed().collect(Collectors.groupingBy(letter -> letter, Collectors.counting()));
        ToDoubleFunction<String> commonness = word -> word.chars()
                .mapToLong(letter -> uses.getOrDefault(letter, 0L))
                .average()
                .orElse(0);
        if (prompts.get(0).verb().equals(Hangman.SECRET)) {
            List<String> words = dice.shuffled(HangmanGame.dealable(terms).toList()).stream()
                    .limit(SECRETS_SAMPLED)
                    .sorted(comparingDouble(commonness).reversed())
                    .toList();
            return new Move(Hangman.SECRET, words.get((words.size() - 1) * level.among(0, 1, 2, 3) / 3));
        } else if (!prompts.get(0).verb().equals(HangmanGame.LETTER)) {
            return prompts.get(0).suggest(dice);
        }
        Hangman.Round round = match.current(terms).orElseThrow();
        List<String> letters = HangmanScene.untried(round, terms);
        List<String> fitting =
                dice.fraction() < level.among(0.0, 0.15, 0.5, 1.0) ? fitting(round, language) : List.of();
        ToIntFunction<String> wordsWith = letter -> fitting.stream()
                .filter(word -> word.contains(letter))
                .mapToInt(word -> nouns.isEveryday(word) ? EVERYDAY_WEIGHT : 1)
                .sum();
        return new Move(
                HangmanGame.LETTER,
                dice.shuffled(letters).stream()
                        .limit(fitting.isEmpty() ? level.among(2, 6, letters.size(), letters.size()) : letters.size())
                        .max(comparingInt(wordsWith).thenComparingDouble(commonness))
                        .orElseThrow());
    }

    private static List<String> fitting(Hangman.Round round, Language language) {
        String shown = language.normalized(Nouns.lettersOf(round.shown()));
        Predicate<String> fits =
                Pattern.compile(shown.replace("_", "[^_" + round.tried() + "]")).asMatchPredicate();
        return language.nouns()
                .all()
                .filter(word -> word.length() == shown.length())
                .filter(fits)
                .toList();
    }
}
