package org.arkush.wordgames.internal;

import static java.util.Comparator.comparingInt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.dictionary.Language;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.WordGames;
import org.arkush.wordgames.WordsFromAWord;
import org.pf4j.Extension;

/** All at once and in secret, each makes words from the letters of one long word. */
@Extension
public final class WordsGame implements Game<WordsFromAWord, WordsFromAWord> {
    static final String ID = "words-from-a-word";
    static final String WORD = "word";

    private static final int SHORTEST_SOURCE = 4;
    private static final int LONGEST_SOURCE = 22;
    private static final int SHORTEST_DEALT = 9;

    /**
     * Dealing looks for a source word that contains this many everyday words, and gives up after {@link #MAX_DEALS}
     * tries.
     */
    private static final int WANTED_EVERYDAY_WORDS = 12;

    private static final int MAX_DEALS = 30;

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, List.of(WORD, WordsFromAWord.DONE), WordGames.LANGUAGE, WordGames.WORD)
                .withSeats(2, 6)
                .alsoAlone()
                .withEachSeatsOwn(ScoringGame.SPARE_POINTS)
                .withCategory(GameCategory.WORDS)
                .withAge(7)
                .withMinutes(10)
                .withQuestionsIn(WordsFromAWord.class, WordGames.class);
    }

    @Override
    public void check(Terms terms) {
        if (SharedWordRules.chosen(terms)
                .filter(word -> word.length() < SHORTEST_SOURCE || word.length() > LONGEST_SOURCE)
                .isPresent()) {
            throw new Refusal("words-from-a-word.source-length", SHORTEST_SOURCE, LONGEST_SOURCE);
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of(
                Text.of("words-from-a-word.rules.play"),
                Text.of("words-from-a-word.rules.outcome" + (terms.seats().size() == 1 ? ".alone" : "")));
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(ScoringGame.SPARE_POINTS, start.bySize(15, 35, 70));
    }

    @Override
    public void publish(Facts<WordsFromAWord, WordsFromAWord> facts) {
        SharedWordRules.publish(facts);
        facts.about(WordGames.IS_A_WORD).inSecret();
        facts.about(WordGames.POINTS).inSecret();
        facts.about(WordsFromAWord.ALONE_TIMES).between(0, 10).example("triple", "3");
    }

    @Override
    public WordsFromAWord start(Table table) {
        Language language = WordGames.languageOf(table);
        Nouns nouns = language.nouns();
        String source = SharedWordRules.chosen(table).orElseGet(() -> deal(nouns, table));
        String letters = language.normalized(source);
        List<String> possible = nouns.fit()
                .filter(word -> !nouns.areTheSame(word, source)
                        && lacking(language.normalized(word), letters).isEmpty())
                .sorted(comparingInt(String::length).reversed())
                .toList();
        return new WordsFromAWord(source, possible, Map.of(), table.seats(), Optional.empty());
    }

    @Override
    public Step<WordsFromAWord> play(WordsFromAWord sheet, Seat seat, Move move, Table table) {
        if (move.verb().equals(WordsFromAWord.DONE)) {
            move.requireNoDetails();
            return Step.to(sheet, WordsFromAWord.finish(seat));
        }
        String typed = WordGames.languageOf(table).read(move.details());
        return Step.to(sheet, new Move(WORD, typed), WordsFromAWord.write(seat, typed));
    }

    @Override
    public Step<WordsFromAWord> withdraw(WordsFromAWord sheet, Seat seat, Table table) {
        return Step.to(sheet.withoutWriter(seat));
    }

    @Override
    public Status status(WordsFromAWord sheet, Table table) {
        return sheet.writing().isEmpty()
                ? Status.wonByMost(table, seat -> sheet.scoreOf(seat, table))
                : new Status.Awaiting(sheet.writing());
    }

    @Override
    public WordsFromAWord view(WordsFromAWord sheet, Viewer viewer, Terms terms) {
        Map<Seat, List<String>> known = new HashMap<>(sheet.lists());
        known.keySet().removeIf(owner -> !viewer.mayKnowSecretsOf(owner));
        return new WordsFromAWord(
                sheet.source(),
                sheet.possible(),
                Map.copyOf(known),
                viewer.afterTheEnd() ? List.of() : sheet.writing(),
                viewer.seat());
    }

    @Override
    public Scene draw(WordsFromAWord sheet, Terms terms) {
        return WordsScene.of(sheet, terms);
    }

    public static Step<WordsFromAWord> write(WordsFromAWord sheet, Seat seat, String typed, Terms terms) {
        String word = Nouns.lettersOf(WordGames.languageOf(terms).read(typed));
        requireNew(word, sheet, seat, terms);
        Text told = Text.of("words-from-a-word.made", seat, SharedWordRules.written(word, terms));
        return Step.to(
                sheet.withList(seat, Immutables.plus(sheet.listOf(seat), word)),
                SharedWordRules.made(seat, word, terms.ask(WordGames.POINTS, word))
                        .told(Audience.only(seat), told));
    }

    public static Step<WordsFromAWord> finish(WordsFromAWord sheet, Seat seat) {
        Event done =
                Event.of(WordsFromAWord.DONE, seat).told(Audience.EVERYONE, Text.of("words-from-a-word.is-done", seat));
        return sheet.writing().contains(seat) ? Step.to(sheet.withoutWriter(seat), done) : Step.to(sheet);
    }

    /** The words that a seat could still make, the longest first. */
    static Stream<String> leftFor(Seat seat, WordsFromAWord sheet, Terms terms) {
        return sheet.possible().stream()
                .filter(word -> !sheet.findersOf(word, terms).contains(seat) && terms.ask(WordGames.IS_A_WORD, word));
    }

    private static void requireNew(String word, WordsFromAWord sheet, Seat seat, Terms terms) {
        Language language = WordGames.languageOf(terms);
        String letters = language.normalized(sheet.source());
        lacking(language.normalized(word), letters).ifPresent(letter -> {
            throw new Refusal(
                    "words-from-a-word.lacks",
                    sheet.source(),
                    letter.toString(),
                    letters.chars().filter(each -> each == letter).count());
        });
        if (language.nouns().areTheSame(word, sheet.source())) {
            throw new Refusal("words-from-a-word.the-source");
        } else if (sheet.findersOf(word, terms).contains(seat)) {
            throw new Refusal("words-from-a-word.have-it", word);
        } else if (!terms.ask(WordGames.IS_A_WORD, word)) {
            throw new Refusal(
                    language.nouns().has(word) ? "words-from-a-word.forbidden" : "words-from-a-word.unknown", word);
        }
    }

    /** The first letter that the word has more often than the source. */
    private static Optional<Character> lacking(String word, String source) {
        StringBuilder left = new StringBuilder(source);
        for (int place = 0; place < word.length(); place++) {
            int found = left.indexOf(word.substring(place, place + 1));
            if (found < 0) {
                return Optional.of(word.charAt(place));
            }
            left.deleteCharAt(found);
        }
        return Optional.empty();
    }

    private static String deal(Nouns nouns, Table table) {
        Dice dice = table.dice("word", Audience.EVERYONE);
        String source = SharedWordRules.dealt(table, SHORTEST_DEALT, LONGEST_SOURCE, dice);
        for (int deals = 1; deals < MAX_DEALS && everydayIn(source, nouns) < WANTED_EVERYDAY_WORDS; deals++) {
            source = SharedWordRules.dealt(table, SHORTEST_DEALT, LONGEST_SOURCE, dice);
        }
        return source;
    }

    private static int everydayIn(String source, Nouns nouns) {
        return Immutables.only(nouns.everyday(), word -> lacking(word, source).isEmpty())
                .size();
    }
}
