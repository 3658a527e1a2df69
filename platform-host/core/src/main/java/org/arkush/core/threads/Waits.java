package org.arkush.core.threads;

import java.time.Duration;
import org.arkush.engine.checks.Checks;

/**
 * The long waits, in one place so that a test can shorten them.
 *
 * @param pluginCode how long a bot may think, or a plugin take to load
 * @param checkStep how long one step of a plugin's may take under {@code arkush check}
 * @param costlyJob how long a costly job may run before another may start beside it
 * @param poll between a server's checks for new plugins and for stalled bots
 * @param presenceReport between servers' reports of who is present
 * @param idleMatch how long a match stays in memory after a request
 */
public record Waits(
        Duration pluginCode,
        Duration checkStep,
        Duration costlyJob,
        Duration poll,
        Duration presenceReport,
        Duration idleMatch) {
    public static final Waits USUAL = new Waits(
            Duration.ofSeconds(10),
            Checks.USUAL_PATIENCE,
            Duration.ofSeconds(1),
            Duration.ofSeconds(1),
            Duration.ofSeconds(5),
            Duration.ofSeconds(10));
}
