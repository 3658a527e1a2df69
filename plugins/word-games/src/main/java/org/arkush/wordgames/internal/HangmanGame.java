package org.arkush.wordgames.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.arkush.api.Viewer;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.dictionary.Nouns;
import org.arkush.wordgames.Hangman;
import org.arkush.wordgames.WordGames;
import org.pf4j.Extension;

/** One picks a word and the other tries letters, and then they change places. For one who plays alone, the dice deal the word. */
@Extension
public final class HangmanGame implements Game<Hangman, Hangman> {
    enum Picture {
        SNOWMAN,
        GALLOWS
    }

    static final String ID = "hangman";
    static final String LETTER = "letter";
    static final int LONGEST = 20;
    static final Option<Picture> DRAWING =
            Option.choice("drawing", Picture.class).orElse(Picture.SNOWMAN);

    private static final Option<Boolean> ENDS = Option.flag("ends").orElse(true);
    private static final int SHORTEST = 3;
    private static final String PLAIN_WORD = "PENCIL";
    private static final int SHORTEST_DEALT = 5;

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, List.of(LETTER, Hangman.SECRET), WordGames.LANGUAGE, Hangman.MISTAKES, ENDS, DRAWING)
                .alsoAlone()
                .withEachSeatsOwn(Hangman.MISTAKES, Hangman.FORGIVEN)
                .withCategory(GameCategory.WORDS)
                .withAge(6)
                .withMinutes(5)
                .withQuestionsIn(Hangman.class);
    }

    @Override
    public void check(Terms terms) {
        WordGames.languageOf(terms);
        // Every list of games comes here, so the word lists are loaded only for rules that turn a plain word down.
        if (!terms.ask(Hangman.MAY_KEEP, PLAIN_WORD)) {
            requireAWordToDeal(terms);
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        String alone = terms.seats().size() == 1 ? ".alone" : "";
        return List.of(
                Text.of("hangman.rules.play" + alone),
                Text.of(
                        "hangman.rules.letters",
                        terms.get(Hangman.MISTAKES),
                        terms.get(ENDS).toString()),
                Text.of("hangman.rules.outcome" + alone));
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(Hangman.FORGIVEN, start.bySize(2, 4, 7));
    }

    @Override
    public void publish(Facts<Hangman, Hangman> facts) {
        facts.ofEachSide(Fact.number("mistakes", seen -> seen.view().mistakesOf(seen.seat(), seen.terms())));
        facts.about(Hangman.MAY_KEEP)
                .knowing(Fact.number("letters", String::length))
                .inSecret()
                .example("long-words", "letters >= 6");
        facts.about(Hangman.MOST_MISTAKES).between(1, 33).example("six-and-nine", "seat == 1 ? 6 : 9");
        facts.about(Hangman.OUTCOME).at(match -> match);
    }

    @Override
    public Hangman start(Table table) {
        requireAWordToDeal(table);
        return table.seats().size() > 1
                ? new Hangman(List.of(), table.first())
                : new Hangman(List.of(dealt(table)), Seat.ONE);
    }

    @Override
    public Step<Hangman> play(Hangman match, Seat seat, Move move, Table table) {
        Optional<Hangman.Round> round = match.current(table);
        if (move.verb().equals(LETTER) != round.isPresent()) {
            throw new Refusal(round.isPresent() ? "hangman.guess-now" : "hangman.secret-first");
        }
        if (round.isEmpty()) {
            return keep(match, seat, move, table);
        }
        String letter = WordGames.languageOf(table).read(move.details());
        return Step.to(match, new Move(LETTER, letter), Hangman.tryLetter(letter));
    }

    @Override
    public Status status(Hangman match, Table table) {
        Seat awaited = match.current(table)
                .map(Hangman.Round::guesser)
                .orElse(
                        match.rounds().isEmpty()
                                ? match.firstKeeper()
                                : match.firstKeeper().opponent());
        return table.ask(Hangman.OUTCOME, match)
                .map(Status.class::cast)
                .orElse(match.isSpent(table) ? Status.draw() : Status.awaiting(awaited));
    }

    @Override
    public Hangman view(Hangman match, Viewer viewer, Terms terms) {
        List<Hangman.Round> known = match.rounds().stream()
                .map(round -> round.isOver(terms)
                                || viewer.mayKnowSecretsOf(round.guesser().opponent())
                        ? round
                        : new Hangman.Round(round.guesser(), round.shown(), round.tried(), round.wrong()))
                .toList();
        return new Hangman(known, match.firstKeeper());
    }

    @Override
    public Scene draw(Hangman match, Terms terms) {
        return HangmanScene.of(match, terms);
    }

    /** A language with no such word is not the rules' fault, and people can still think of words in it. */
    private static void requireAWordToDeal(Terms terms) {
        if (!terms.begunBefore("1.2.0")
                && dealable(terms).findAny().isEmpty()
                && ofAFairSize(terms).findAny().isPresent()) {
            throw new Refusal("hangman.no-word");
        }
    }

    /** The everyday words that make a fair secret, as they are written. */
    static Stream<String> dealable(Terms terms) {
        return ofAFairSize(terms)
                .filter(word -> terms.ask(Hangman.MAY_KEEP, word))
                .map(WordGames.languageOf(terms).nouns()::written);
    }

    private static Stream<String> ofAFairSize(Terms terms) {
        return WordGames.languageOf(terms).nouns().everyday().stream()
                .filter(word -> word.length() >= SHORTEST_DEALT
                        && word.length() <= LONGEST
                        && word.chars().distinct().count() > 2);
    }

    /**
     * Picks a word in two draws: the visible pattern with public dice, and then a word with that pattern with secret
     * dice.
     */
    private static Hangman.Round dealt(Table table) {
        List<Hangman.Round> all =
                dealable(table).map(word -> roundOf(Seat.ONE, word, table)).toList();
        String shown = table.dice("shown", Audience.EVERYONE).pick(all).shown();
        return table.dice("word", Audience.only())
                .pick(Immutables.only(all, round -> round.shown().equals(shown)));
    }

    private static Step<Hangman> keep(Hangman match, Seat seat, Move move, Table table) {
        String word = move.says("random") && !move.details().equals("RANDOM")
                ? table.dice("word", Audience.only(seat)).pick(dealable(table).toList())
                : WordGames.languageOf(table).read(move.details());
        String letters = Nouns.lettersOf(word);
        Hangman.Round round = roundOf(seat.opponent(), word, table);
        if (letters.length() < SHORTEST || letters.length() > LONGEST) {
            throw new Refusal("hangman.length", SHORTEST, LONGEST);
        } else if (round.isGuessed()) {
            throw new Refusal("hangman.nothing-to-guess");
        } else if (!table.ask(Hangman.MAY_KEEP, letters)) {
            throw new Refusal("hangman.forbidden");
        }
        return Step.to(
                new Hangman(Immutables.plus(match.rounds(), round), match.firstKeeper()),
                new Move(Hangman.SECRET, word),
                Event.of(Hangman.SECRET, seat)
                        .told(Audience.EVERYONE, Text.of("hangman.picked", seat, HangmanScene.spaced(round.shown()))));
    }

    private static Hangman.Round roundOf(Seat guesser, String word, Terms terms) {
        String ends = word.substring(0, 1) + word.substring(word.length() - 1);
        return new Hangman.Round(guesser, word, terms.get(ENDS) ? Guessing.withEquivalentLetters(ends, terms) : "", "");
    }
}
