package org.arkush.wordgames.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.dictionary.Language;
import org.arkush.wordgames.Hangman;
import org.arkush.wordgames.WordGames;

/** What a letter does to the word that is being guessed in hangman. */
public final class Guessing {
    private Guessing() {}

    public static Step<Hangman> tryLetter(Hangman match, String typed, Table table) {
        Hangman.Round round = match.current(table).orElseThrow(() -> new Refusal("hangman.secret-first"));
        String letter = WordGames.languageOf(table).read(typed);
        if (letter.length() > 1) {
            throw new Refusal("hangman.one-letter");
        }
        String letters = withEquivalentLetters(letter, table);
        boolean found = letters.chars().anyMatch(each -> round.word().indexOf(each) >= 0);
        if (round.tried().contains(letter)) {
            throw new Refusal(found ? "hangman.open-already" : "hangman.tried", letter);
        }
        Seat seat = round.guesser();
        String kind = found ? Hangman.FOUND : Hangman.WRONG;
        Hangman.Round next =
                new Hangman.Round(seat, round.word(), round.tried() + letters, round.wrong() + (found ? "" : letter));
        List<Action> then = new ArrayList<>(List.of(Event.of(kind, seat)
                .with("letter", letter)
                .told(Audience.EVERYONE, Text.of("hangman." + kind, seat, letter, HangmanScene.spaced(next.shown())))));
        if (next.isOver(table)) {
            then.add(Event.of(Hangman.SHOWN, seat)
                    .with("word", next.word())
                    .with("guessed", next.isGuessed())
                    .told(
                            Audience.EVERYONE,
                            Text.of(next.isGuessed() ? "hangman.guessed" : "hangman.missed", next.word())));
        }
        return new Step<>(replacing(match, round, next), then);
    }

    public static Hangman forgiving(Hangman match, String typed, Terms terms) {
        String letter = WordGames.languageOf(terms).read(typed);
        return match.current(terms)
                .map(round -> replacing(
                        match,
                        round,
                        new Hangman.Round(
                                round.guesser(),
                                round.word(),
                                round.tried(),
                                round.wrong().replace(letter, ""))))
                .orElse(match);
    }

    /** Adds the letters that count as the same, such as Ґ and Г. Before 1.2.0 each letter was tried separately. */
    static String withEquivalentLetters(String letters, Terms terms) {
        if (terms.begunBefore("1.2.0")) {
            return letters;
        }
        Language language = WordGames.languageOf(terms);
        List<String> given =
                Stream.of(letters.split("")).map(language::normalized).toList();
        return Stream.of(language.alphabet().split(""))
                .filter(letter -> given.contains(language.normalized(letter)))
                .collect(joining());
    }

    private static Hangman replacing(Hangman match, Hangman.Round round, Hangman.Round next) {
        return new Hangman(Immutables.plus(Immutables.minus(match.rounds(), round), next), match.firstKeeper());
    }
}
