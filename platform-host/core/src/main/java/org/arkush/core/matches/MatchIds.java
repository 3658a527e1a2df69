package org.arkush.core.matches;

import com.google.common.base.CharMatcher;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.time.Clock;

/**
 * Makes ids that people can type. Each begins with the time, so that the matches being played lie side by side in the
 * database's indexes, and a commit of many moves writes few pages. An id is no secret.
 */
public final class MatchIds {
    /** No 0, 1, i, l or o. */
    private static final String LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

    private static final int TIME_LETTERS = 5;
    private static final int RANDOM_LETTERS = 5;

    private final Clock clock;
    private final SecureRandom random;

    @Inject
    MatchIds(Clock clock, SecureRandom random) {
        this.clock = clock;
        this.random = random;
    }

    public String next() {
        return lastLetters(clock.instant().getEpochSecond(), TIME_LETTERS)
                + lastLetters(random.nextInt(Integer.MAX_VALUE), RANDOM_LETTERS);
    }

    public static boolean isWellFormed(String id) {
        return CharMatcher.anyOf(LETTERS).matchesAllOf(id);
    }

    private static String lastLetters(long number, int count) {
        return count == 0
                ? ""
                : lastLetters(number / LETTERS.length(), count - 1) + LETTERS.charAt((int) (number % LETTERS.length()));
    }
}
