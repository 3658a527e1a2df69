package org.arkush.core.words;

import java.util.regex.Pattern;

/** Makes anybody's text safe to print. */
public final class Printable {
    private static final Pattern STEERING = Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Printable() {}

    /** Blanks the characters that could steer a terminal. */
    public static String of(String text) {
        return STEERING.matcher(text).replaceAll(" ");
    }
}
