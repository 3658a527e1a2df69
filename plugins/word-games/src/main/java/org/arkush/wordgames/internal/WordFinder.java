package org.arkush.wordgames.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.dictionary.Language;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.WordField;
import org.arkush.wordgames.WordGames;

/** Reads a word from a move, and finds the playable words by a depth-first search that is pruned by prefix. */
public final class WordFinder {
    private final WordField field;
    private final Terms terms;
    private final Language language;
    private final int longest;
    private final List<Cell> trail = new ArrayList<>();
    private final List<WordField.Word> found = new ArrayList<>();

    private WordFinder(WordField field, Terms terms, int longest) {
        this.field = field;
        this.terms = terms;
        this.language = WordGames.languageOf(terms);
        this.longest = longest;
    }

    /** Every way to write a new word that the computer may use, with at most {@code longest} letters. */
    static List<WordField.Word> possible(WordField field, Terms terms, int longest) {
        WordFinder finder = new WordFinder(field, terms, longest);
        field.grid().cells().forEach(start -> finder.visit(start, "", Optional.empty()));
        return finder.found;
    }

    static WordField.Word read(WordField field, Seat seat, Move move, Terms terms) {
        Grid grid = field.grid();
        List<Cell> cells = move.words().size() < 2
                ? List.of()
                : grid.readEnds(Move.of(move.details()).details());
        if (cells.size() < 3) {
            throw new Refusal("word-field.form");
        }
        Language language = WordGames.languageOf(terms);
        Cell spot = cells.get(0);
        String letter = String.valueOf(letterFor(spot, move.words().get(0), field, terms));
        List<Cell> trail = cells.subList(1, cells.size());
        if (!trail.contains(spot)) {
            throw new Refusal("word-field.unused", grid.name(spot));
        }
        for (int step = 0; step < trail.size(); step++) {
            Cell cell = trail.get(step);
            if (trail.indexOf(cell) < step) {
                throw new Refusal("word-field.twice", grid.name(cell));
            } else if (step > 0 && !cell.beside().contains(trail.get(step - 1))) {
                throw new Refusal("word-field.jumps", grid.name(trail.get(step - 1)), grid.name(cell));
            } else if (field.isEmpty(cell) && !cell.equals(spot)) {
                throw new Refusal("word-field.empty", grid.name(cell));
            }
        }
        String word = trail.stream()
                .map(cell -> cell.equals(spot) ? letter : letterIn(cell, field))
                .collect(joining());
        if (field.hasCounted(word, language.nouns())) {
            throw new Refusal("word-field.counted", language.nouns().written(word));
        }
        return new WordField.Word(seat, word, spot, trail, terms.ask(WordGames.POINTS, word));
    }

    /** Reads a letter for a cell. It is refused unless it is one letter, and the cell is empty. */
    public static char letterFor(Cell spot, String typed, WordField field, Terms terms) {
        String letter = WordGames.languageOf(terms).read(typed);
        if (letter.length() > 1) {
            throw new Refusal("word-field.one-letter", letter);
        } else if (!field.isEmpty(spot)) {
            throw new Refusal("word-field.taken", field.grid().name(spot));
        }
        return letter.charAt(0);
    }

    static Move written(WordField.Word word, Grid grid) {
        String cells = Stream.concat(Stream.of(word.spot()), word.trail().stream())
                .map(grid::name)
                .collect(joining(" "));
        return new Move(WordFieldGame.WRITE, word.newLetter() + " " + cells);
    }

    static String letterIn(Cell cell, WordField field) {
        return String.valueOf(field.letters().charAt(field.grid().indexOf(cell)));
    }

    private void visit(Cell cell, String soFar, Optional<Cell> spot) {
        if (!field.grid().contains(cell)
                || trail.contains(cell)
                || trail.size() == longest
                || (field.isEmpty(cell) && spot.isPresent())) {
            return;
        }
        trail.add(cell);
        for (char letter : (field.isEmpty(cell) ? language.alphabet() : letterIn(cell, field)).toCharArray()) {
            extend(soFar + letter, field.isEmpty(cell) ? Optional.of(cell) : spot);
        }
        trail.remove(trail.size() - 1);
    }

    private void extend(String letters, Optional<Cell> spot) {
        Nouns nouns = language.nouns();
        if (!nouns.begins(letters)) {
            return;
        } else if (spot.isPresent()
                && letters.length() > 1
                && nouns.isFit(letters)
                && !field.hasCounted(letters, nouns)) {
            found.add(new WordField.Word(
                    field.writer(), letters, spot.get(), List.copyOf(trail), terms.ask(WordGames.POINTS, letters)));
        }
        trail.get(trail.size() - 1).beside().forEach(next -> visit(next, letters, spot));
    }
}
