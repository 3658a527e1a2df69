package org.arkush.api;

/**
 * An extension that is no game, rule or bot, and so cannot be checked by playing it. A library plugin's extension point
 * implements this to have {@code arkush check} find the mistakes of those who extend it.
 */
public interface Checkable {
    /** Throws a {@link Refusal} that names the first mistake, such as a list that is missing from the plugin. */
    void check();
}
