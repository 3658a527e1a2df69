package org.arkush.wordgames;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Ruling;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.internal.WordFinder;

/**
 * A match of word field as house rules, bots and viewers all see it, with the game's own questions, events and actions.
 *
 * @param letters row by row, with a space for an empty cell
 * @param first the word that it began with
 * @param passed the seats that have passed since the last word or resignation
 * @param claim a word that the dictionary lacks, while the others are asked about it
 */
public record WordField(
        Grid grid,
        String letters,
        String first,
        List<Word> words,
        Turns turns,
        @Internal List<Seat> passed,
        @Internal int rejections,
        Optional<Claim> claim)
        implements TurnBased<WordField> {
    /** A seat has passed, or its third word in a turn was rejected. It is also the verb. */
    @EventKind("seat")
    public static final String PASS = "pass";

    /** A seat has written a word that the dictionary lacks. */
    @EventKind({"seat", "word"})
    public static final String CLAIMED = "claimed";

    /** A seat has allowed such a word. It is also the verb. */
    @EventKind("seat")
    public static final String ACCEPT = "accept";

    /** A seat has not. It is also the verb. */
    @EventKind("seat")
    public static final String REJECT = "reject";

    /** Is the match over, and who has won? By default the most points, on a full field or after a whole round of passes. */
    public static final Ruling<WordField, Optional<Status.Over>> OUTCOME = Ruling.of(
            "word-field.question.outcome",
            (field, table) -> Optional.of(Status.wonByMost(table, seat -> field.scoreOf(seat, table)))
                    .filter(end -> field.isSpent()));

    /**
     * A word that has been written.
     *
     * @param spot the cell of its new letter
     * @param trail the cells of all its letters, in order
     */
    public record Word(Seat by, String letters, Cell spot, List<Cell> trail, int points) {
        @Internal
        public Word {}

        @Internal
        public char newLetter() {
            return letters.charAt(trail.indexOf(spot));
        }
    }

    /** A word, and the seats that have yet to answer. */
    public record Claim(Word word, List<Seat> toAnswer) {
        @Internal
        public Claim {}
    }

    @Internal
    public WordField {}

    /**
     * Puts a letter in an empty cell, with no word, no points and no end of the turn. It is refused if the cell is
     * taken, and while a claim is open. Nobody is told.
     */
    public static Action putLetter(Cell cell, String letter) {
        return new Action.Change<>(WordField.class, (field, table) -> {
            if (field.claim.isPresent()) {
                throw new Refusal("word-field.answer-first");
            }
            return Step.to(
                    field.withLetters(field.lettersWith(cell, WordFinder.letterFor(cell, letter, field, table))));
        });
    }

    /** Gives a word that has been counted other points. Nobody is told. */
    public static Action rescore(Word word, int points) {
        Word rescored = new Word(word.by(), word.letters(), word.spot(), word.trail(), points);
        return new Action.Change<>(
                WordField.class,
                (field, table) -> Step.to(field.withWords(field.words.stream()
                        .map(each -> each.equals(word) ? rescored : each)
                        .toList())));
    }

    /** Ends this seat's turn, and drops its claim. This does not count as a pass. Nothing happens out of turn. */
    public static Action endTurn(Seat seat) {
        return new Action.Change<>(
                WordField.class,
                (field, table) -> Step.to(
                        field.writer().equals(seat)
                                ? field.claiming(Optional.empty(), 0).withTurns(Turns::next)
                                : field));
    }

    /** Whose turn it is. */
    public Seat writer() {
        return turns.mover();
    }

    public int scoreOf(Seat seat, Options options) {
        return options.get(ScoringGame.SPARE_POINTS, seat)
                + words.stream()
                        .filter(word -> word.by().equals(seat))
                        .mapToInt(Word::points)
                        .sum();
    }

    public boolean isEmpty(Cell cell) {
        return letters.charAt(grid.indexOf(cell)) == ' ';
    }

    @Internal
    public boolean isSpent() {
        return !letters.contains(" ") || passed.containsAll(turns.stillIn());
    }

    @Internal
    public boolean hasCounted(String word, Nouns nouns) {
        return nouns.areTheSame(word, first)
                || words.stream().anyMatch(other -> nouns.areTheSame(word, other.letters()));
    }

    @Internal
    public WordField with(Word word) {
        return new WordField(
                grid,
                lettersWith(word.spot(), word.newLetter()),
                first,
                Immutables.plus(words, word),
                turns.next(),
                List.of(),
                0,
                Optional.empty());
    }

    @Internal
    public WordField afterAPass() {
        return new WordField(
                grid, letters, first, words, turns.next(), Immutables.plus(passed, writer()), 0, Optional.empty());
    }

    /** After a resignation, the passes are counted afresh. */
    @Internal
    public WordField withoutPasses() {
        return new WordField(grid, letters, first, words, turns, List.of(), rejections, claim);
    }

    @Internal
    @Override
    public WordField withTurns(UnaryOperator<Turns> change) {
        return new WordField(grid, letters, first, words, change.apply(turns), passed, rejections, claim);
    }

    @Internal
    public WordField claiming(Optional<Claim> pending, int rejectionsSoFar) {
        return new WordField(grid, letters, first, words, turns, passed, rejectionsSoFar, pending);
    }

    /** With a new letter there may be new words to make, so the passes are counted afresh. */
    private WordField withLetters(String others) {
        return new WordField(grid, others, first, words, turns, List.of(), rejections, claim);
    }

    private WordField withWords(List<Word> others) {
        return new WordField(grid, letters, first, others, turns, passed, rejections, claim);
    }

    private String lettersWith(Cell cell, char letter) {
        StringBuilder written = new StringBuilder(letters);
        written.setCharAt(grid.indexOf(cell), letter);
        return written.toString();
    }
}
