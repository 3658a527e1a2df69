package org.arkush.api;

/**
 * An extension that checks itself. {@code arkush check} tests games, rules and bots by playing them, but cannot play
 * other extensions, such as a word list. If your plugin publishes an extension point, have it extend this interface.
 */
public interface Checkable {
    /** Throws a {@link Refusal} that names the first mistake, such as a list that is missing from the plugin. */
    void check();
}
