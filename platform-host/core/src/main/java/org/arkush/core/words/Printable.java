package org.arkush.core.words;

import java.util.regex.Pattern;

/** Makes anybody's text safe to print. */
public final class Printable {
    private static final Pattern CONTROL_CHARACTERS =
            Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Printable() {}

    /** Replaces control characters and bidirectional overrides with spaces. */
    public static String of(String text) {
        return CONTROL_CHARACTERS.matcher(text).replaceAll(" ");
    }
}
