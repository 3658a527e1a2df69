package org.arkush.wordgames.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.Tally;
import org.arkush.wordgames.WordField;
import org.arkush.wordgames.WordGames;

/** Draws a field, and the words that have been made on it. */
final class FieldScene {
    private static final String FIELD = "field";

    /** A suggestion is only an example, so it is kept short and quick to find. */
    private static final int LONGEST_SUGGESTED = 3;

    private FieldScene() {}

    static Scene of(WordField field, Terms terms) {
        List<Text> words = field.words().stream()
                .map(word -> Text.of(
                        "word-field.listed", word.by(), SharedWordRules.written(word.letters(), terms), word.points()))
                .toList();
        List<Tally> scores = terms.seats().stream()
                .map(seat -> new Tally(Text.of("word-field.score", seat, field.scoreOf(seat, terms)), List.of()))
                .toList();
        Scene scene = Scene.of(
                new GridPanel(FIELD, Text.of("word-field.field"), field.grid(), marksOf(field), scores),
                new ListPanel(
                        "words",
                        Text.of("word-field.words"),
                        Immutables.joined(
                                List.of(Text.verbatim(SharedWordRules.written(field.first(), terms))), words)));
        if (field.claim().isPresent()) {
            String word = field.claim().get().word().letters();
            return scene.with(plain(WordField.ACCEPT, word)).with(plain(WordField.REJECT, word));
        }
        List<Cell> empty = Immutables.only(field.grid().cells(), field::isEmpty);
        Input trail = new Input.Trail(
                FIELD,
                field.grid(),
                WordGames.languageOf(terms).alphabet(),
                empty,
                dice -> example(field, terms, dice));
        return scene.with(Prompt.of(WordFieldGame.WRITE, Text.of("word-field.write"), trail)
                        .inPlainSight())
                .with(plain(WordField.PASS, ""));
    }

    private static Prompt plain(String verb, String word) {
        return Prompt.of(verb, Text.of("word-field." + verb, word), new Input.None())
                .inPlainSight();
    }

    private static List<GridMark> marksOf(WordField field) {
        List<WordField.Word> words = Immutables.joined(
                field.words(), field.claim().map(WordField.Claim::word).stream().toList());
        Map<Cell, WordField.Word> bySpot = words.stream().collect(Collectors.toMap(WordField.Word::spot, word -> word));
        List<GridMark> marks = new ArrayList<>();
        if (!words.isEmpty()) {
            marks.add(new GridMark(
                    new Piece(words.get(words.size() - 1).trail()),
                    new Figure.Highlight(),
                    Ink.NEUTRAL,
                    Text.of("word-field.last-word")));
        }
        for (Cell cell : field.grid().cells()) {
            WordField.Word word = bySpot.get(cell);
            if (word != null) {
                marks.add(GridMark.on(
                        cell,
                        new Figure.Writing(String.valueOf(word.newLetter())),
                        Ink.of(word.by()),
                        Text.nameOf(word.by())));
            } else if (!field.isEmpty(cell)) {
                marks.add(GridMark.on(
                        cell,
                        new Figure.Writing(WordFinder.letterIn(cell, field)),
                        Ink.NEUTRAL,
                        Text.of("word-field.first")));
            }
        }
        return marks;
    }

    /** A short word if there is one, or else any that the computer may use, or else nothing. */
    private static String example(WordField field, Terms terms, Dice dice) {
        return Stream.of(LONGEST_SUGGESTED, field.grid().area())
                .flatMap(longest -> dice.shuffled(WordFinder.possible(field, terms, longest)).stream())
                .findFirst()
                .map(word -> WordFinder.written(word, field.grid()).details())
                .orElse("");
    }
}
