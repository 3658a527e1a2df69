package org.arkush.bullsandcows;

import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Seat;

/** A guess and its answer, which everybody hears. */
public record Guess(Seat by, String digits, int bulls, int cows) {
    static final int LENGTH = 4;

    /** Every number of four distinct digits. */
    static final List<String> NUMBERS = IntStream.range(10_000, 20_000)
            .mapToObj(number -> Integer.toString(number).substring(1))
            .filter(digits -> digits.chars().distinct().count() == LENGTH)
            .toList();

    static Guess at(String secret, Seat by, String digits) {
        int bulls = 0;
        int present = 0;
        for (int place = 0; place < LENGTH; place++) {
            bulls += secret.charAt(place) == digits.charAt(place) ? 1 : 0;
            present += secret.indexOf(digits.charAt(place)) >= 0 ? 1 : 0;
        }
        return new Guess(by, digits, bulls, present - bulls);
    }

    /** The secrets that would have given all these answers. */
    static List<String> fitting(List<Guess> guesses) {
        return NUMBERS.stream()
                .filter(secret -> guesses.stream()
                        .allMatch(guess -> at(secret, guess.by, guess.digits).equals(guess)))
                .toList();
    }
}
