package org.arkush.wordgames.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.wordgames.Hangman;
import org.arkush.wordgames.WordGames;

/** Draws the word that is being guessed, or the last one: its letters, the wrong ones, and the picture that they have made. */
final class HangmanScene {
    private static final Box SHEET = new Box(0, 0, 180, 110);
    private static final double WIDEST_LETTER = 18;
    private static final int WRONG_IN_A_ROW = 6;

    private HangmanScene() {}

    static String spaced(String word) {
        return String.join(" ", word.split(""));
    }

    static Scene of(Hangman match, Terms terms) {
        Optional<Hangman.Round> last = match.rounds().stream().reduce((earlier, later) -> later);
        double lost = last.map(
                        round -> (double) round.mistakes(terms) / terms.ask(Hangman.MOST_MISTAKES, round.guesser()))
                .orElse(0.0);
        List<Shape> picture = terms.get(HangmanGame.DRAWING) == HangmanGame.Picture.SNOWMAN
                ? Pictures.snowman(lost)
                : Pictures.gallows(lost);
        List<SheetMark> marks = new ArrayList<>(List.of(
                SheetMark.of(Shape.allAt(new Point(45, 78), picture), Ink.NEUTRAL, Text.of("hangman.picture"))));
        last.ifPresent(round -> marks.addAll(List.of(lettersOf(round), wrongOf(round))));
        List<SheetPanel.Roster> rosters = terms.seats().stream()
                .map(seat -> new SheetPanel.Roster(
                        Text.nameOf(seat),
                        Ink.of(seat),
                        List.of(new Tally(
                                Text.of(
                                        "hangman.mistakes",
                                        match.mistakesOf(seat, terms),
                                        terms.ask(Hangman.MOST_MISTAKES, seat)),
                                List.of()))))
                .toList();
        Scene scene = Scene.of(SheetPanel.flat(
                "sheet",
                Text.of("hangman.name"),
                SHEET,
                marks,
                rosters,
                last.map(round -> Text.verbatim(spaced(round.shown()))).stream().toList()));
        return scene.with(
                match.current(terms).map(round -> letterPrompt(round, terms)).orElseGet(() -> secretPrompt(terms)));
    }

    static List<String> untried(Hangman.Round round, Terms terms) {
        return Stream.of(WordGames.languageOf(terms).alphabet().split(""))
                .filter(letter -> !round.tried().contains(letter))
                .toList();
    }

    private static Prompt secretPrompt(Terms terms) {
        Input word = new Input.Line(
                2 * HangmanGame.LONGEST,
                false,
                dice -> dice.pick(HangmanGame.dealable(terms).toList()));
        return Prompt.of(Hangman.SECRET, Text.of("hangman.secret"), word);
    }

    private static Prompt letterPrompt(Hangman.Round round, Terms terms) {
        String keys = Stream.of(WordGames.languageOf(terms).alphabet().split(""))
                .map(letter -> round.tried().contains(letter) ? " " : letter)
                .collect(joining());
        Input letter = new Input.Line(1, false, dice -> dice.pick(untried(round, terms))).withKeys(keys);
        return Prompt.of(HangmanGame.LETTER, Text.of("hangman.letter"), letter).inPlainSight();
    }

    /** A letter that the viewer knows and the guesser has not found is written smaller. */
    private static SheetMark lettersOf(Hangman.Round round) {
        String word = round.word();
        double pitch = Math.min(WIDEST_LETTER, (SHEET.width() - 8) / word.length());
        double left = (SHEET.width() - pitch * word.length()) / 2;
        List<Shape> dashes = IntStream.range(0, word.length())
                .filter(place -> word.charAt(place) != '’')
                .<Shape>mapToObj(place ->
                        Shape.line(0.8, left + pitch * (place + 0.12), 104, left + pitch * (place + 0.88), 104))
                .toList();
        SheetMark mark = SheetMark.of(dashes, Ink.of(round.guesser()), Text.of("hangman.word", spaced(round.shown())));
        for (int place = 0; place < word.length(); place++) {
            if (word.charAt(place) != '_') {
                double size = pitch * (round.shown().charAt(place) == '_' ? 0.45 : 1.05);
                mark = mark.captioned(
                        new Point(left + pitch * (place + 0.5), 103 - size / 2),
                        word.substring(place, place + 1),
                        size);
            }
        }
        return mark;
    }

    private static SheetMark wrongOf(Hangman.Round round) {
        SheetMark mark = SheetMark.of(List.of(), Ink.HIT, Text.of("hangman.wrong-letters", spaced(round.wrong())));
        for (int place = 0; place < round.wrong().length(); place++) {
            int row = place / WRONG_IN_A_ROW;
            mark = mark.captioned(
                    new Point(98 + 14 * (place % WRONG_IN_A_ROW), 14 + 14 * row),
                    round.wrong().substring(place, place + 1),
                    13);
        }
        return mark;
    }
}
