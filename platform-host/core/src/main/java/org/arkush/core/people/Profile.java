package org.arkush.core.people;

import com.google.common.base.CharMatcher;
import java.util.Locale;

/** Somebody whom a person often seats, such as one of the family. */
public record Profile(String name, Colour colour) {
    /** Keyboards differ in which of these they type. */
    private static final CharMatcher APOSTROPHES = CharMatcher.anyOf("’ʼ‘`´");

    /** Tells apart the people at one device, whatever the letters' case or the apostrophe's shape. */
    public static String keyOf(String name) {
        return APOSTROPHES.replaceFrom(name.toLowerCase(Locale.ROOT), '\'');
    }

    public String key() {
        return keyOf(name);
    }
}
