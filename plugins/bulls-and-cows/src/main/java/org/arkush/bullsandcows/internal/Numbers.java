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

/** The numbers that a match's options allow, in ascending order. There can be a million, so none is kept. */
public final class Numbers {
    private static final String DIGITS = "0123456789";

    /** A prime above 10, so that steps of this length reach every number once. */
    private static final int STRIDE = 7_919;

    /** All of the standard game's. A formula may be asked about each, so no search looks at more. */
    private static final int MOST_LOOKED_AT = 5_040;

    /** When a look at some of the numbers finds fewer than these, all that fit are few enough to list. */
    private static final int FEW = 25;

    private final Terms terms;
    private final int length;
    private final boolean repeats;
    private final int count;

    Numbers(Terms terms) {
        this.terms = terms;
        this.length = terms.get(BullsAndCows.LENGTH);
        this.repeats = terms.get(BullsAndCows.REPEATS);
        this.count = waysFrom(0);
    }

    public static boolean suitsTheOptions(String digits, Terms terms) {
        return terms.get(BullsAndCows.REPEATS) || digits.chars().distinct().count() == digits.length();
    }

    public static void require(String digits, Term<String, Boolean> allowed, Terms terms) {
        boolean wellFormed = digits.matches("[0-9]{" + terms.get(BullsAndCows.LENGTH) + "}");
        if (!wellFormed || !(terms.ask(allowed, digits) || terms.ask(BullsAndCows.MAY_KEEP, digits))) {
            throw wellFormed && suitsTheOptions(digits, terms)
                    ? new Refusal("bulls-and-cows.forbidden", digits)
                    : new Refusal(
                            "bulls-and-cows.give-digits",
                            described(terms),
                            "042719".substring(0, terms.get(BullsAndCows.LENGTH)));
        }
    }

    /** Such as "four different digits". */
    static Text described(Terms terms) {
        return Text.of(
                "bulls-and-cows.digits",
                terms.get(BullsAndCows.LENGTH),
                terms.get(BullsAndCows.REPEATS).toString());
    }

    /** Refuses terms under which {@link #any} might find nothing. */
    void requireSome() {
        if (allowedAmong(scatteredFrom(0), 1).isEmpty()) {
            throw new Refusal("bulls-and-cows.no-number");
        }
    }

    /** In a scattered order, secrets that would have given all these answers; or if a rule has lied, the later ones. */
    List<String> fitting(List<Guess> given, int most, Dice dice) {
        List<Guess> guesses = given.stream().distinct().toList();
        List<String> found =
                allowedAmong(scatteredFrom(dice.below(count)).filter(secret -> couldBegin(secret, guesses)), most);
        if (guesses.isEmpty()) {
            return found.isEmpty() ? allowedAmong(scatteredFrom(0), most) : found;
        } else if (count > MOST_LOOKED_AT && found.size() < Math.min(most, FEW)) {
            List<String> all = new ArrayList<>();
            collectFitting("", guesses, all);
            found = allowedAmong(dice.shuffled(all).stream(), most);
        }
        return found.isEmpty() ? fitting(guesses.subList((guesses.size() + 3) / 4, guesses.size()), most, dice) : found;
    }

    String any(Dice dice) {
        return fitting(List.of(), 1, dice).get(0);
    }

    private List<String> allowedAmong(Stream<String> secrets, int most) {
        return secrets.filter(secret -> terms.ask(BullsAndCows.MAY_KEEP, secret))
                .limit(most)
                .toList();
    }

    private Stream<String> scatteredFrom(int start) {
        return IntStream.range(0, Math.min(count, MOST_LOOKED_AT))
                .mapToObj(step -> nth((start + step * STRIDE) % count));
    }

    /** Goes on digit by digit, and turns back as soon as an answer cannot be met. */
    private void collectFitting(String begun, List<Guess> guesses, List<String> found) {
        if (found.size() == MOST_LOOKED_AT || !couldBegin(begun, guesses)) {
            return;
        } else if (begun.length() == length) {
            found.add(begun);
            return;
        }
        for (int digit = 0; digit < DIGITS.length(); digit++) {
            if (repeats || begun.indexOf(DIGITS.charAt(digit)) < 0) {
                collectFitting(begun + digit, guesses, found);
            }
        }
    }

    /** Whether these digits, and those still to come, could give all the answers. */
    private boolean couldBegin(String begun, List<Guess> guesses) {
        int toCome = length - begun.length();
        for (Guess guess : guesses) {
            // An answer is the same whichever of two numbers is the secret.
            Guess soFar = Guess.at(guess.digits(), guess.by(), begun);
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
            int ways = waysFrom(place + 1);
            number.append(left.charAt(rest / ways));
            if (!repeats) {
                left.deleteCharAt(rest / ways);
            }
            rest %= ways;
        }
        return number.toString();
    }

    /** In how many ways a number can go on from this place. */
    private int waysFrom(int place) {
        int ways = 1;
        for (int next = place; next < length; next++) {
            ways *= DIGITS.length() - (repeats ? 0 : next);
        }
        return ways;
    }
}
