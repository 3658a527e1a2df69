package org.arkush.bullsandcows;

import org.arkush.api.Seat;

/** A guess and its answer, which everybody hears. */
public record Guess(Seat by, String digits, int bulls, int cows) {
    /** Scores a guess against a secret. Each digit of the secret makes at most one bull or cow. */
    public static Guess at(String secret, Seat by, String digits) {
        int bulls = 0;
        int present = 0;
        int[] unmatched = new int[10];
        for (int place = 0; place < secret.length(); place++) {
            unmatched[secret.charAt(place) - '0']++;
        }
        for (int place = 0; place < digits.length(); place++) {
            bulls += secret.charAt(place) == digits.charAt(place) ? 1 : 0;
            present += unmatched[digits.charAt(place) - '0']-- > 0 ? 1 : 0;
        }
        return new Guess(by, digits, bulls, present - bulls);
    }

    public boolean isRight() {
        return bulls == digits.length();
    }
}
