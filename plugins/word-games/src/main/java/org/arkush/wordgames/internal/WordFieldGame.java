package org.arkush.wordgames.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Audience;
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
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.wordgames.WordField;
import org.arkush.wordgames.WordGames;
import org.pf4j.Extension;

/** In turn, each adds a letter to the field and reads a new word through it. */
@Extension
public final class WordFieldGame implements Game<WordField, WordField> {
    static final String ID = "word-field";
    static final String WRITE = "write";

    private static final Option<Integer> SIZE = Option.range("size", 5, 7).orElse(5);
    private static final int TRIES_IN_A_TURN = 3;

    @Override
    public GameInfo info() {
        return GameInfo.of(
                        ID,
                        List.of(WRITE, WordField.PASS, WordField.ACCEPT, WordField.REJECT),
                        WordGames.LANGUAGE,
                        SIZE,
                        WordGames.WORD)
                .withSeats(2, 4)
                .withEachSeatsOwn(ScoringGame.SPARE_POINTS)
                .withCategory(GameCategory.WORDS)
                .withAge(8)
                .withMinutes(20)
                .withQuestionsIn(WordField.class, WordGames.class);
    }

    @Override
    public void check(Terms terms) {
        SharedWordRules.chosen(terms)
                .filter(word -> word.length() != terms.get(SIZE))
                .ifPresent(word -> {
                    throw new Refusal("word-field.first-word", word, word.length(), terms.get(SIZE));
                });
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of(
                Text.of("word-field.rules.play", terms.get(SIZE)),
                Text.of("word-field.rules.words"),
                Text.of("word-field.rules.outcome"));
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(ScoringGame.SPARE_POINTS, start.bySize(1, 2, 4) * terms.get(SIZE));
    }

    @Override
    public void publish(Facts<WordField, WordField> facts) {
        SharedWordRules.publish(facts);
        facts.ofEachSide(Fact.number("score", seen -> seen.view().scoreOf(seen.seat(), seen.terms())));
        facts.about(WordField.OUTCOME).at(field -> field).example("race", "standard || score >= 25");
    }

    @Override
    public WordField start(Table table) {
        WordGames.requireWordLists(table);
        int size = table.get(SIZE);
        String first = SharedWordRules.chosen(table)
                .orElseGet(() -> SharedWordRules.dealt(table, size, size, table.dice("word", Audience.EVERYONE)));
        String letters = " ".repeat((size - 1) / 2 * size) + first + " ".repeat(size / 2 * size);
        return new WordField(
                Grid.latin(size, size), letters, first, List.of(), Turns.start(table), List.of(), 0, Optional.empty());
    }

    @Override
    public Step<WordField> play(WordField field, Seat seat, Move move, Table table) {
        boolean answers = List.of(WordField.ACCEPT, WordField.REJECT).contains(move.verb());
        if (answers != field.claim().isPresent()) {
            throw new Refusal(answers ? "word-field.no-claim" : "word-field.answer-first");
        } else if (move.verb().equals(WRITE)) {
            return write(field, WordFinder.read(field, seat, move, table), table);
        }
        move.requireNoDetails();
        Event said =
                Event.of(move.verb(), seat).told(Audience.EVERYONE, Text.of("word-field.said." + move.verb(), seat));
        Step<WordField> step = switch (move.verb()) {
            case WordField.ACCEPT -> answered(field, seat, table);
            case WordField.REJECT -> rejected(field);
            default -> Step.to(field.afterAPass());
        };
        return new Step<>(step.state(), Immutables.joined(List.of(said), step.then()));
    }

    @Override
    public Step<WordField> withdraw(WordField field, Seat seat, Table table) {
        WordField afresh = Game.super.withdraw(field, seat, table).state().withoutPasses();
        if (field.writer().equals(seat)) {
            return Step.to(afresh.claiming(Optional.empty(), 0));
        }
        return field.claim().isPresent() ? answered(afresh, seat, table) : Step.to(afresh);
    }

    @Override
    public Status status(WordField field, Table table) {
        Status waiting =
                new Status.Awaiting(field.claim().map(WordField.Claim::toAnswer).orElse(List.of(field.writer())));
        return table.ask(WordField.OUTCOME, field)
                .map(Status.class::cast)
                .orElse(field.isSpent() ? Status.draw() : waiting);
    }

    @Override
    public WordField view(WordField field, Viewer viewer, Terms terms) {
        return field;
    }

    @Override
    public Scene draw(WordField field, Terms terms) {
        return FieldScene.of(field, terms);
    }

    private static Step<WordField> write(WordField field, WordField.Word word, Table table) {
        Move stored = WordFinder.written(word, field.grid());
        if (table.ask(WordGames.IS_A_WORD, word.letters())) {
            Step<WordField> step = counted(field, word, table);
            return new Step<>(step.state(), Immutables.plus(step.then(), stored));
        }
        WordField.Claim claim = new WordField.Claim(word, Immutables.minus(table.playing(), word.by()));
        return Step.to(
                field.claiming(Optional.of(claim), field.rejections()),
                stored,
                Event.of(WordField.CLAIMED, word.by())
                        .with("word", word.letters())
                        .told(Audience.EVERYONE, Text.of("word-field.claimed", word.by(), word.letters())));
    }

    private static Step<WordField> counted(WordField field, WordField.Word word, Table table) {
        Text told =
                Text.of("word-field.made", word.by(), SharedWordRules.written(word.letters(), table), word.points());
        return Step.to(
                field.with(word),
                SharedWordRules.made(word.by(), word.letters(), word.points()).told(Audience.EVERYONE, told));
    }

    private static Step<WordField> answered(WordField field, Seat seat, Table table) {
        WordField.Claim claim = field.claim().orElseThrow();
        List<Seat> others = Immutables.minus(claim.toAnswer(), seat);
        return others.isEmpty()
                ? counted(field, claim.word(), table)
                : Step.to(field.claiming(Optional.of(new WordField.Claim(claim.word(), others)), field.rejections()));
    }

    private static Step<WordField> rejected(WordField field) {
        Seat writer = field.writer();
        return field.rejections() + 1 < TRIES_IN_A_TURN
                ? Step.to(field.claiming(Optional.empty(), field.rejections() + 1))
                : Step.to(
                        field.afterAPass(),
                        Event.of(WordField.PASS, writer)
                                .told(Audience.EVERYONE, Text.of("word-field.third-try", writer)));
    }
}
