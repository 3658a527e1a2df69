package org.arkush.bullsandcows;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.bullsandcows.internal.DuelScene;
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
            Ruling.of("bulls-and-cows.question.outcome", BullsAndCows::standardOutcome);

    private BullsAndCows() {}

    /** Gives a seat its secret number, or another one. Earlier answers stay as they were. */
    public static Action keep(Seat seat, String digits) {
        return new Action.Change<>(Duel.class, (duel, table) -> {
            Numbers.require(digits, MAY_KEEP, table);
            Duel next = duel.withSecret(seat, digits);
            Event kept = Event.of(SECRET, seat).told(Audience.EVERYONE, Text.of("bulls-and-cows.has-chosen", seat));
            return next.hasBegun() && !duel.hasBegun()
                    ? Step.to(next, kept, Event.cue(TURN_STARTS, next.guesser()))
                    : Step.to(next, kept);
        });
    }

    /** Guesses as the seat to move does, which ends its turn unless the guess earns another. */
    public static Action takeGuess(Seat seat, String digits) {
        return new Action.Change<>(
                Duel.class,
                (duel, table) -> Step.to(duel, guess(seat, digits), new Action.Change<>(Duel.class, (after, now) -> {
                    Guess made = after.guesses().get(duel.guesses().size());
                    return !made.isRight()
                                    && hasGuessesLeft(seat, after, now)
                                    && (after.guessesOf(seat).size() <= now.get(EXTRA_GUESSES, seat)
                                            || now.ask(EARNS_ANOTHER, made))
                            ? Step.to(after)
                            : Step.to(after, endTurn(seat));
                })));
    }

    /** Guesses for a seat, in turn or not, and leaves the turn as it is. */
    public static Action guess(Seat seat, String digits) {
        return new Action.Change<>(Duel.class, (duel, table) -> {
            if (!duel.hasBegun()) {
                throw new Refusal("bulls-and-cows.secret-first");
            }
            Numbers.require(digits, MAY_GUESS, table);
            Guess guess =
                    table.ask(ANSWER, Guess.at(requireNonNull(duel.secrets().get(seat.opponent())), seat, digits));
            return Step.to(
                    duel.after(guess),
                    Event.of(GUESS, seat)
                            .with("bulls", guess.bulls())
                            .with("cows", guess.cows())
                            .told(Audience.EVERYONE, Text.of("bulls-and-cows.guessed", seat, DuelScene.line(guess))));
        });
    }

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat seat) {
        return new Action.Change<>(Duel.class, (duel, table) -> {
            if (!duel.hasBegun() || !duel.guesser().equals(seat)) {
                return Step.to(duel);
            }
            Duel passed = duel.withGuesser(seat.opponent());
            if (table.ask(OUTCOME, passed).isPresent()) {
                return Step.to(passed);
            }
            Duel next = hasGuessesLeft(seat.opponent(), duel, table) ? passed : duel;
            return Step.to(next, Event.cue(TURN_ENDS, seat), Event.cue(TURN_STARTS, next.guesser()));
        });
    }

    private static Optional<Status.Over> standardOutcome(Duel duel, Table table) {
        List<Seat> solved = duel.guesses().stream()
                .filter(Guess::isRight)
                .map(Guess::by)
                .distinct()
                .toList();
        boolean answerIsDue = !duel.guesser().equals(table.first()) && hasGuessesLeft(duel.guesser(), duel, table);
        if (answerIsDue
                || (solved.isEmpty() && table.seats().stream().anyMatch(seat -> hasGuessesLeft(seat, duel, table)))) {
            return Optional.empty();
        }
        return Optional.of(solved.size() == 1 ? new Status.Over(solved) : Status.draw());
    }

    private static int usualGuesses(Seat seat, Terms terms) {
        int limit = terms.get(GUESSES, seat);
        return limit == 0 ? 0 : limit + terms.get(EXTRA_GUESSES, seat);
    }

    private static boolean hasGuessesLeft(Seat seat, Duel duel, Terms terms) {
        int most = terms.ask(MOST_GUESSES, seat);
        return most <= 0 || duel.guessesOf(seat).size() < most;
    }
}
