package org.arkush.api;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads text as people really type and paste it. */
public final class Typed {
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    private Typed() {}

    /** One line with single plain spaces, composed letters and no control characters. */
    public static String tidy(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        return BLANKS.matcher(Normalizer.normalize(visible, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    /** A verb, an id or a key, which may be typed in any letter case. */
    public static String keyword(String text) {
        return tidy(text).toLowerCase(Locale.ROOT);
    }
}
