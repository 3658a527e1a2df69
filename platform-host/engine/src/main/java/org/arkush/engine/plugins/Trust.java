package org.arkush.engine.plugins;

import java.util.Locale;

/** What a plugin's code may do. */
public enum Trust {
    /** It comes with Arkush, and has the user's rights. */
    BUNDLED,
    /** It is verified and metered, and reaches nothing but the match. */
    CONTAINED,
    /** The user has given it their own rights. */
    FULL;

    /** Its name in listings and in the HTTP API. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
