package org.arkush.bullsandcows.internal;

import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.secret.Secret;
import org.arkush.bullsandcows.BullsAndCows;

/** The numbers that a match allows. There can be a million, so they are computed by index and never stored. */
public final class Numbers implements Secret<String> {
    private static final String DIGITS = "0123456789";

    /** A prime above 10. It shares no factor with the count of numbers, so stepping by it visits each number once. */
    private static final int STRIDE = 7_919;

    /** The most numbers that one deal examines, since a formula may run for each. The standard game has this many. */
    private static final int MAX_EXAMINED = 5_040;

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

    @Override
    public String verb() {
        return BullsAndCows.SECRET;
    }

    @Override
    public String name() {
        return "number";
    }

    @Override
    public String deal(Dice dice) {
        return firstAllowedFrom(dice.below(count)).orElseGet(this::requireSome);
    }

    /** Changes or swaps digits, and sometimes several, since a house rule may forbid every number in between. */
    @Override
    public String vary(String secret, Dice dice) {
        StringBuilder digits = new StringBuilder(secret);
        do {
            int place = dice.below(length);
            char digit = DIGITS.charAt(dice.below(DIGITS.length()));
            int other = digits.indexOf(String.valueOf(digit));
            if (other >= 0 && (!repeats || dice.below(2) == 0)) {
                digits.setCharAt(other, digits.charAt(place));
            }
            digits.setCharAt(place, digit);
        } while (dice.below(2) == 0);
        return digits.toString();
    }

    @Override
    public boolean allows(String secret) {
        return terms.ask(BullsAndCows.MAY_KEEP, secret);
    }

    @Override
    public String read(String typed) {
        return read(typed, BullsAndCows.MAY_KEEP);
    }

    /** Reads a number that this question allows, or that may be a secret. */
    String read(String typed, Term<String, Boolean> allowed) {
        String digits = typed.replace(" ", "");
        boolean wellFormed = digits.matches("[0-9]{" + length + "}");
        if (wellFormed && (terms.ask(allowed, digits) || allows(digits))) {
            return digits;
        }
        throw wellFormed && fitsOptions(digits, terms)
                ? new Refusal("bulls-and-cows.forbidden", digits)
                : new Refusal("bulls-and-cows.give-digits", described(), "042719".substring(0, length));
    }

    @Override
    public String write(String secret) {
        return secret;
    }

    @Override
    public Prompt prompt(String game, String panel) {
        return Prompt.of(
                verb(), Text.of("bulls-and-cows.secret", described()), new Input.Line(length, true, this::deal));
    }

    /** Describes a valid number, for example "four different digits". */
    Text described() {
        return Text.of("bulls-and-cows.digits", length, String.valueOf(repeats));
    }

    /** Returns a number that can always be dealt, or refuses rules under which there is none. */
    String requireSome() {
        return firstAllowedFrom(0).orElseThrow(() -> new Refusal("bulls-and-cows.no-number"));
    }

    private Optional<String> firstAllowedFrom(int start) {
        return IntStream.range(0, Math.min(count, MAX_EXAMINED))
                .mapToObj(step -> nth((start + step * STRIDE) % count))
                .filter(this::allows)
                .findFirst();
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
