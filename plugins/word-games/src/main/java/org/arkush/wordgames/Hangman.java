package org.arkush.wordgames;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.wordgames.internal.Guessing;

/**
 * The state of a match of hangman, with the game's questions, events and actions. A view is the same record without the words
 * that the viewer may not know.
 *
 * @param rounds one for each word that has been picked
 */
public record Hangman(List<Round> rounds, Seat firstKeeper) {
    /** After how many wrong letters a seat's word ends. */
    public static final Option<Integer> MISTAKES =
            Option.range("mistakes", 1, 20).orElse(6);

    /** How many of a seat's first wrong letters do not count. */
    public static final Option<Integer> FORGIVEN =
            Option.range("forgiven", 0, 9).orElse(0);

    /** A seat has picked its word. It is also the verb. */
    @EventKind("seat")
    public static final String SECRET = "secret";

    /** A seat has tried a letter that the word has. */
    @EventKind({"seat", "letter"})
    public static final String FOUND = "found";

    /** A seat has tried one that it lacks. */
    @EventKind({"seat", "letter"})
    public static final String WRONG = "wrong";

    /** The word that a seat was guessing has ended, guessed or not, and is shown. */
    @EventKind({"seat", "word", "guessed"})
    public static final String SHOWN = "shown";

    /** May this word, in capitals and with no apostrophe, be a secret? */
    public static final Term<String, Boolean> MAY_KEEP = Term.of("hangman.question.may-keep", (word, terms) -> true);

    /** After how many wrong letters does this seat's word end? */
    public static final Term<Seat, Integer> MOST_MISTAKES =
            Term.of("hangman.question.most-mistakes", (seat, terms) -> terms.get(MISTAKES, seat));

    /** Is the match over, and who has won? By default a guessed word beats a failed one, and of two guessed words the fewer wrong letters win. */
    public static final Ruling<Hangman, Optional<Status.Over>> OUTCOME =
            Ruling.of("hangman.question.outcome", Hangman::standardOutcome);

    /**
     * One word being guessed.
     *
     * @param word with an underscore for each letter that the viewer may not know
     * @param tried the letters that were given or tried
     */
    public record Round(Seat guesser, String word, String tried, String wrong) {
        @Internal
        public Round {}

        /** The word as the guesser sees it. */
        public String shown() {
            return word.chars()
                    .mapToObj(letter -> letter == '’' || tried.indexOf(letter) >= 0 ? Character.toString(letter) : "_")
                    .collect(joining());
        }

        public int mistakes(Options options) {
            return Math.max(0, wrong.length() - options.get(FORGIVEN, guesser));
        }

        public boolean isGuessed() {
            return !shown().contains("_");
        }

        public boolean isOver(Terms terms) {
            return isGuessed() || mistakes(terms) >= terms.ask(MOST_MISTAKES, guesser);
        }
    }

    @Internal
    public Hangman {}

    /** Tries a letter as the guesser does. It is refused if the letter has been tried, or if no word is being guessed. */
    public static Action tryLetter(String letter) {
        return new Action.Change<>(Hangman.class, (match, table) -> Guessing.tryLetter(match, letter, table));
    }

    /**
     * Takes a wrong letter of the word that is being guessed off the count. It still cannot be tried again. Nothing
     * happens if it is not one of that word's wrong letters, and nobody is told.
     */
    public static Action forgive(String letter) {
        return new Action.Change<>(Hangman.class, (match, table) -> Step.to(Guessing.forgiving(match, letter, table)));
    }

    /** The round that is being played now. */
    public Optional<Round> current(Terms terms) {
        return rounds.stream().filter(round -> !round.isOver(terms)).findFirst();
    }

    public int mistakesOf(Seat seat, Options options) {
        return rounds.stream()
                .filter(round -> round.guesser().equals(seat))
                .mapToInt(round -> round.mistakes(options))
                .sum();
    }

    @Internal
    public boolean isSpent(Terms terms) {
        return rounds.size() == terms.seats().size() && current(terms).isEmpty();
    }

    private Optional<Status.Over> standardOutcome(Table table) {
        if (!isSpent(table)) {
            return Optional.empty();
        } else if (rounds.size() == 1 && hasFailed(Seat.ONE)) {
            return Optional.of(Status.draw());
        }
        boolean failureLoses = !table.begunBefore("1.2.0");
        return Optional.of(Status.wonByFewest(
                table, seat -> failureLoses && hasFailed(seat) ? Integer.MAX_VALUE : mistakesOf(seat, table)));
    }

    private boolean hasFailed(Seat seat) {
        return rounds.stream().anyMatch(round -> round.guesser().equals(seat) && !round.isGuessed());
    }
}
