package org.arkush.bullsandcows.internal;

import java.util.List;
import java.util.stream.IntStream;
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

    /** In a scattered order, the secrets that would have given all these answers; or if a rule has lied, any. */
    List<String> fitting(List<Guess> given, int most, Dice dice) {
        List<Guess> guesses = given.stream().distinct().toList();
        int start = dice.below(count);
        List<String> found = IntStream.range(0, count)
                .mapToObj(step -> nth((int) ((start + (long) step * STRIDE) % count)))
                .filter(secret -> guesses.stream()
                        .allMatch(guess ->
                                Guess.at(secret, guess.by(), guess.digits()).equals(guess)))
                .filter(secret -> terms.ask(BullsAndCows.MAY_KEEP, secret))
                .limit(most)
                .toList();
        if (found.isEmpty() && guesses.isEmpty()) {
            throw new Refusal("bulls-and-cows.no-number");
        }
        return found.isEmpty() ? fitting(guesses.subList(1, guesses.size()), most, dice) : found;
    }

    String any(Dice dice) {
        return fitting(List.of(), 1, dice).get(0);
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
