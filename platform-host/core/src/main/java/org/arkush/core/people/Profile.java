package org.arkush.core.people;

import java.util.Locale;

/** Somebody whom a person often seats, such as one of the family. */
public record Profile(String name, Colour colour) {
    /** People are told apart by their names, whatever the letters' case. */
    public static String keyOf(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    public String key() {
        return keyOf(name);
    }
}
