package org.arkush.api;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads text as people really type and paste it. */
public final class Typed {
    /** Format characters, except the joiner inside an emoji, and unpaired surrogates, which cannot be stored. */
    private static final Pattern INVISIBLE = Pattern.compile("(?!\\x{200D}\\p{So})[\\p{Cf}\\p{Cs}]");

    /** Long runs of accents are cut short, since normalising them takes quadratic time. */
    private static final Pattern PILED_ACCENTS = Pattern.compile("(\\p{M}{30})\\p{M}++");

    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    private static final Pattern NUMBER =
            Pattern.compile("([+-]?(?:[0-9]{1,6}(?:\\.[0-9]{1,30})?|\\.[0-9]{1,30}))[.;]?");

    private static final String CYRILLIC_LOOKALIKES = "АВСЕНІЇКМОРТХУ";
    private static final String LATIN_LOOKALIKES = "ABCEHIÏKMOPTXY";

    private Typed() {}

    /** Returns the text as one line with single spaces, composed letters and no control characters. */
    public static String tidy(String text) {
        if (isPlain(text)) {
            return text;
        }
        String visible =
                PILED_ACCENTS.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll("$1");
        return BLANKS.matcher(Normalizer.normalize(visible, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    /**
     * Reads a number such as {@code 40.5} or {@code 40,5} and rounds it to two decimals, or throws a {@link Refusal}. A
     * comma after the number is ignored.
     */
    public static double number(String text) {
        Matcher number = NUMBER.matcher(tidy(text).replace(',', '.').replaceAll("[\\p{Pd}\\x{2212}]", "-"));
        if (!number.matches()) {
            throw new Refusal("value.number", tidy(text));
        }
        return new BigDecimal(number.group(1)).setScale(2, RoundingMode.HALF_UP).doubleValue();
    }

    /** Writes a number in the form that {@link #number} reads, with no trailing zeros. */
    @Internal
    public static String plain(double number) {
        return BigDecimal.valueOf(Math.round(number * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns the text tidied and in lower case, for comparing a verb, an id or a key. */
    public static String keyword(String text) {
        return tidy(text).toLowerCase(Locale.ROOT);
    }

    /** Returns the text in capitals, with each Cyrillic letter that looks like a Latin one replaced by that one. */
    public static String inLatin(String text) {
        return swapped(text, CYRILLIC_LOOKALIKES, LATIN_LOOKALIKES);
    }

    /** Returns the text in capitals, with each Latin letter that looks like a Cyrillic one replaced by that one. */
    public static String inCyrillic(String text) {
        return swapped(text, LATIN_LOOKALIKES, CYRILLIC_LOOKALIKES);
    }

    private static String swapped(String text, String these, String those) {
        char[] letters = tidy(text).toUpperCase(Locale.ROOT).toCharArray();
        for (int place = 0; place < letters.length; place++) {
            int index = these.indexOf(letters[place]);
            letters[place] = index < 0 ? letters[place] : those.charAt(index);
        }
        return new String(letters);
    }

    /** True for printable ASCII and Cyrillic with single spaces, which needs no tidying. Nearly every move is so. */
    private static boolean isPlain(String text) {
        char before = ' ';
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            boolean plain = next == ' '
                    ? before != ' '
                    : (next >= '!' && next <= '~') || (next >= 'Ѐ' && next <= 'џ') || next == 'Ґ' || next == 'ґ';
            if (!plain) {
                return false;
            }
            before = next;
        }
        return before != ' ' || text.isEmpty();
    }
}
