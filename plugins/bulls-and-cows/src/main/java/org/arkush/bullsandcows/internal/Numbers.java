package org.arkush.bullsandcows.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.rules.Term;
import org.arkush.bullsandcows.BullsAndCows;
import org.arkush.bullsandcows.Guess;

/**
 * Searches the numbers that a match's options allow. There can be a million, so they are computed by index and never
 * stored.
 */
public final class Numbers {
    private static final String DIGITS = "0123456789";

    /** A prime above 10. It shares no factor with the count of numbers, so stepping by it visits each number once. */
    private static final int STRIDE = 7_919;

    /** The most numbers that one search examines, since a formula may run for each. The standard game has this many. */
    private static final int MAX_EXAMINED = 5_040;

    /**
     * If a sample holds fewer consistent secrets than this, there are few enough in all to list them by backtracking.
     */
    private static final int FEW = 25;

    private final Terms terms;
    private final int length;
    private final boolean repeats;
    private final int count;

    Numbers(Terms terms) {
        this.terms = terms;
        this.length = terms.get(BullsAndCows.LENGTH);
        this.repeats = terms.get(BullsAndCows.REPEATS);
        this.count = completionsFrom(0);
    }

    public static boolean fitsOptions(String digits, Terms terms) {
        return terms.get(BullsAndCows.REPEATS) || digits.chars().distinct().count() == digits.length();
    }

    public static void require(String digits, Term<String, Boolean> allowed, Terms terms) {
        boolean wellFormed = digits.matches("[0-9]{" + terms.get(BullsAndCows.LENGTH) + "}");
        if (!wellFormed || !(terms.ask(allowed, digits) || terms.ask(BullsAndCows.MAY_KEEP, digits))) {
            throw wellFormed && fitsOptions(digits, terms)
                    ? new Refusal("bulls-and-cows.forbidden", digits)
                    : new Refusal(
                            "bulls-and-cows.give-digits",
                            described(terms),
                            "042719".substring(0, terms.get(BullsAndCows.LENGTH)));
        }
    }

    /** Describes a valid number, for example "four different digits". */
    static Text described(Terms terms) {
        return Text.of(
                "bulls-and-cows.digits",
                terms.get(BullsAndCows.LENGTH),
                terms.get(BullsAndCows.REPEATS).toString());
    }

    /** Refuses rules under which {@link #any} might find no number. */
    void requireSome() {
        if (allowedAmong(scatteredFrom(0), 1).isEmpty()) {
            throw new Refusal("bulls-and-cows.no-number");
        }
    }

    /**
     * Secrets that are consistent with all these answers, in a scattered order. If a house rule gave false answers and
     * no secret fits, the oldest answers are dropped until one does.
     */
    List<String> fitting(List<Guess> given, int limit, Dice dice) {
        List<Guess> guesses = given.stream().distinct().toList();
        List<String> found = allowedAmong(
                scatteredFrom(dice.below(count)).filter(secret -> isFeasiblePrefix(secret, guesses)), limit);
        if (guesses.isEmpty()) {
            return found.isEmpty() ? allowedAmong(scatteredFrom(0), limit) : found;
        } else if (count > MAX_EXAMINED && found.size() < Math.min(limit, FEW)) {
            List<String> all = new ArrayList<>();
            collectFitting("", guesses, all);
            found = allowedAmong(dice.shuffled(all).stream(), limit);
        }
        return found.isEmpty()
                ? fitting(guesses.subList((guesses.size() + 3) / 4, guesses.size()), limit, dice)
                : found;
    }

    String any(Dice dice) {
        return fitting(List.of(), 1, dice).get(0);
    }

    private List<String> allowedAmong(Stream<String> secrets, int limit) {
        return secrets.filter(secret -> terms.ask(BullsAndCows.MAY_KEEP, secret))
                .limit(limit)
                .toList();
    }

    private Stream<String> scatteredFrom(int start) {
        return IntStream.range(0, Math.min(count, MAX_EXAMINED)).mapToObj(step -> nth((start + step * STRIDE) % count));
    }

    /** Backtracking: extends the prefix digit by digit, and stops as soon as an answer cannot be met. */
    private void collectFitting(String prefix, List<Guess> guesses, List<String> found) {
        if (found.size() == MAX_EXAMINED || !isFeasiblePrefix(prefix, guesses)) {
            return;
        } else if (prefix.length() == length) {
            found.add(prefix);
            return;
        }
        for (int digit = 0; digit < DIGITS.length(); digit++) {
            if (repeats || prefix.indexOf(DIGITS.charAt(digit)) < 0) {
                collectFitting(prefix + digit, guesses, found);
            }
        }
    }

    /** Whether some number with this prefix might give all the answers. */
    private boolean isFeasiblePrefix(String prefix, List<Guess> guesses) {
        int toCome = length - prefix.length();
        for (Guess guess : guesses) {
            // An answer is the same whichever of two numbers is the secret.
            Guess soFar = Guess.at(guess.digits(), guess.by(), prefix);
            int bullsLacking = guess.bulls() - soFar.bulls();
            int digitsLacking = bullsLacking + guess.cows() - soFar.cows();
            if (Math.min(bullsLacking, digitsLacking) < 0 || Math.max(bullsLacking, digitsLacking) > toCome) {
                return false;
            }
        }
        return true;
    }

    private String nth(int index) {
        StringBuilder left = new StringBuilder(DIGITS);
        StringBuilder number = new StringBuilder();
        for (int place = 0, rest = index; place < length; place++) {
            int ways = completionsFrom(place + 1);
            number.append(left.charAt(rest / ways));
            if (!repeats) {
                left.deleteCharAt(rest / ways);
            }
            rest %= ways;
        }
        return number.toString();
    }

    /** How many ways there are to fill the digits from this position on. */
    private int completionsFrom(int place) {
        int ways = 1;
        for (int next = place; next < length; next++) {
            ways *= DIGITS.length() - (repeats ? 0 : next);
        }
        return ways;
    }
}
