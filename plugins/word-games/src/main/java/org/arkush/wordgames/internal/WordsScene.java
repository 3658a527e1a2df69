package org.arkush.wordgames.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.wordgames.WordGames;
import org.arkush.wordgames.WordsFromAWord;

/** Draws the viewer's own list; and at the end everybody's, with the best words that nobody found. */
final class WordsScene {
    private static final int BEST_SHOWN = 8;

    private WordsScene() {}

    static Scene of(WordsFromAWord sheet, Terms terms) {
        Text title = Text.verbatim(SharedWordRules.written(sheet.source(), terms));
        if (sheet.writing().isEmpty()) {
            return Scene.of(new ListPanel("words", title, results(sheet, terms)));
        }
        List<String> own = sheet.viewer().map(sheet::listOf).orElse(List.of());
        Scene scene = Scene.of(new ListPanel(
                "words",
                title,
                own.stream()
                        .map(word -> Text.verbatim(SharedWordRules.written(word, terms)))
                        .toList()));
        Seat seat = sheet.viewer().orElse(Seat.ONE);
        // Suggest the shortest word, since a suggestion is only an example.
        Optional<String> example = WordsGame.leftFor(seat, sheet, terms).reduce((longer, shorter) -> shorter);
        Input letters =
                new Input.Line(2 * sheet.source().length(), false, dice -> example.orElse("")).withKeys(sheet.source());
        return scene.with(Prompt.of(WordsGame.WORD, Text.of("words-from-a-word.word", title), letters))
                .with(Prompt.of(WordsFromAWord.DONE, Text.of("words-from-a-word.done"), new Input.None())
                        .warningOfTheEnd());
    }

    private static List<Text> results(WordsFromAWord sheet, Terms terms) {
        Stream<Text> lists = terms.seats().stream()
                .map(seat -> Text.of(
                        "words-from-a-word.result",
                        seat,
                        sheet.scoreOf(seat, terms),
                        sheet.listOf(seat).stream()
                                .map(word ->
                                        SharedWordRules.written(word, terms) + " " + sheet.pointsFor(word, seat, terms))
                                .collect(joining(", "))));
        String missed = sheet.possible().stream()
                .filter(word -> sheet.findersOf(word, terms).isEmpty() && terms.ask(WordGames.IS_A_WORD, word))
                .limit(BEST_SHOWN)
                .map(word -> SharedWordRules.written(word, terms))
                .collect(joining(", "));
        return Stream.concat(
                        lists,
                        Stream.of(Text.of(
                                missed.isEmpty() ? "words-from-a-word.all-found" : "words-from-a-word.missed", missed)))
                .toList();
    }
}
