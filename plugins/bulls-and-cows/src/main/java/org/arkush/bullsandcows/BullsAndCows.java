package org.arkush.bullsandcows;

import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.api.secret.SecretGames;
import org.arkush.bullsandcows.internal.Numbers;

/** The options of bulls and cows, the questions that it asks its rulebook, its events and its actions. */
public final class BullsAndCows {
    public static final String ID = "bulls-and-cows";

    public static final Option<Integer> LENGTH = Option.range("length", 2, 6).orElse(4);
    public static final Option<Boolean> REPEATS = Option.flag("repeats").orElse(false);

    /** How many guesses a seat has. With 0 there is no limit. */
    public static final Option<Integer> GUESSES = Option.range("guesses", 0, 99).orElse(0);

    /** How many more guesses a seat's first turn has. They come on top of {@link #GUESSES}. */
    public static final Option<Integer> EXTRA_GUESSES =
            Option.range("extra-guesses", 0, 9).orElse(0);

    /** A seat has picked its number. It is also the verb. */
    @EventKind("seat")
    public static final String SECRET = "secret";

    /** A seat has guessed, and got this answer. It is also the verb. */
    @EventKind({"seat", "bulls", "cows"})
    public static final String GUESS = "guess";

    /** The cue at the start of a seat's turn. */
    @EventKind("seat")
    public static final String TURN_STARTS = "bulls-and-cows.turn-starts";

    /** The cue at the end of a seat's turn, unless the match ends with it. */
    @EventKind("seat")
    public static final String TURN_ENDS = "bulls-and-cows.turn-ends";

    /** May these digits, of the right length, be a secret? */
    public static final Term<String, Boolean> MAY_KEEP =
            Term.of("bulls-and-cows.question.may-keep", (digits, terms) -> Numbers.fitsOptions(digits, terms));

    /** May these digits, of the right length, be guessed? Whatever may be a secret always may. */
    public static final Term<String, Boolean> MAY_GUESS =
            Term.of("bulls-and-cows.question.may-guess", (digits, terms) -> Numbers.fitsOptions(digits, terms));

    /** How many guesses has this seat in all? With 0 there is no limit. */
    public static final Term<Seat, Integer> MOST_GUESSES =
            Term.of("bulls-and-cows.question.most-guesses", BullsAndCows::usualGuesses);

    /** What is this guess, given with its true answer, answered? Its subject is the guesser. */
    public static final Ruling<Guess, Guess> ANSWER =
            Ruling.of("bulls-and-cows.question.answer", Guess::by, (guess, table) -> guess);

    /** Does this guess earn another? Its subject is the guesser. */
    public static final Ruling<Guess, Boolean> EARNS_ANOTHER =
            Ruling.of("bulls-and-cows.question.earns-another", Guess::by, (guess, table) -> false);

    /**
     * Is the match over, and who has won? It is asked once both have their numbers. By default a round is played out.
     */
    public static final Ruling<Duel, Optional<Status.Over>> OUTCOME =
            Ruling.of("bulls-and-cows.question.outcome", SecretGames::standardOutcome);

    private BullsAndCows() {}

    /** Gives a seat its secret number, or another one. Earlier answers stay as they were. */
    public static Action keep(Seat seat, String digits) {
        return SecretGames.hide(seat, digits);
    }

    /** Guesses as the seat to move does, which ends its turn unless the guess earns another. */
    public static Action takeGuess(Seat seat, String digits) {
        return SecretGames.takeMove(seat, new Move(GUESS, digits));
    }

    /** Guesses for a seat, in turn or not, and leaves the turn as it is. */
    public static Action guess(Seat seat, String digits) {
        return SecretGames.make(seat, new Move(GUESS, digits));
    }

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat seat) {
        return SecretGames.endTurn(seat);
    }

    private static int usualGuesses(Seat seat, Terms terms) {
        int limit = terms.get(GUESSES, seat);
        return limit == 0 ? 0 : limit + terms.get(EXTRA_GUESSES, seat);
    }
}
