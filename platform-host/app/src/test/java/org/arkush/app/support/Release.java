package org.arkush.app.support;

/** What must stay slow runs in a smaller number, except under {@code scripts/test release}. */
public final class Release {
    /** The tag of the tests that run only then. */
    public static final String ONLY = "release";

    private Release() {}

    public static <T> T orUsually(T inFull, T usually) {
        return Boolean.getBoolean("arkush.release") ? inFull : usually;
    }
}
