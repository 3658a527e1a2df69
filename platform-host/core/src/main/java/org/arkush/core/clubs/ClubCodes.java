package org.arkush.core.clubs;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Optional;
import org.arkush.api.Typed;

/** Makes and reads the codes that are copied from a wall. They are short, so whoever takes one must limit guesses. */
public final class ClubCodes {
    /** No 0, 1, I, L or O. */
    private static final String LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final int LENGTH = 6;

    /** What a Ukrainian keyboard gives for the letters that look the same. */
    private static final String CYRILLIC = "АВСЕНКМРТХУ";

    private static final String LATIN = "ABCEHKMPTXY";

    private final SecureRandom random;

    @Inject
    ClubCodes(SecureRandom random) {
        this.random = random;
    }

    String next() {
        return random.ints(LENGTH, 0, LETTERS.length())
                .mapToObj(index -> LETTERS.substring(index, index + 1))
                .collect(joining());
    }

    /** Takes a code in either case and with any spaces or dashes, or a whole link. */
    public static Optional<String> foundIn(String typed) {
        String last = Typed.tidy(typed.substring(typed.lastIndexOf('/') + 1)).toUpperCase(Locale.ROOT);
        String code = CharMatcher.forPredicate(Character::isLetterOrDigit).retainFrom(last);
        for (int index = 0; index < CYRILLIC.length(); index++) {
            code = code.replace(CYRILLIC.charAt(index), LATIN.charAt(index));
        }
        return Optional.of(code).filter(found -> found.length() == LENGTH);
    }
}
