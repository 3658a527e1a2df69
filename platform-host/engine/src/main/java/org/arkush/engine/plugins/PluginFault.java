package org.arkush.engine.plugins;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.containment.Overrun;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game, rule or bot threw, or was stopped. Only the current move fails, and the player is told whose fault it was. */
public final class PluginFault extends Refusal {
    private static final Logger LOG = LoggerFactory.getLogger(PluginFault.class);

    private static final String PLATFORM_CLASSES =
            "(java|jdk|com\\.google|org\\.pf4j|org\\.arkush\\.(api|engine|core))\\..*";

    /** Includes the bundled games, since a house rule may fail inside an action of theirs. */
    private static final String BUNDLED_CLASSES =
            PLATFORM_CLASSES + "|org\\.arkush\\..*|(org\\.eclipse|io\\.javalin|picocli|org\\.junit)\\..*";

    private final Throwable thrown;

    private PluginFault(PluginId plugin, Throwable thrown) {
        // The exception's own message could hold a secret, so it goes to the log alone.
        super("plugin.fault", plugin.toString());
        this.thrown = thrown;
    }

    PluginFault(PluginId plugin, Overrun overrun) {
        super("plugin.overran", plugin.toString(), overrun.limit().keyword());
        this.thrown = overrun;
    }

    /** For the plugin's author, and never for a player. */
    public Throwable thrown() {
        return thrown;
    }

    /** Whether the code was stopped for its time, depth or memory, as opposed to having thrown by itself. */
    public boolean isOverrun() {
        return limitBehind(thrown).isPresent();
    }

    /** Tells an author what happened and where, which is more than a player is told. */
    public static Text forTheAuthor(Throwable thrown) {
        if (thrown instanceof Refusal refusal) {
            return refusal instanceof PluginFault fault ? forTheAuthor(fault.thrown) : refusal.reason();
        }
        String place = placeIn(thrown.getStackTrace());
        return limitBehind(thrown)
                .map(limit -> Text.of("check.overran", limit.keyword(), place))
                .orElseGet(() -> Text.of("check.threw", thrown.toString(), place));
    }

    /** The innermost line of a plugin's own code, or else the innermost of all. */
    public static String placeIn(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> !frame.getClassName().matches(BUNDLED_CLASSES))
                .findFirst()
                .or(() -> Stream.of(stack)
                        .filter(frame -> !frame.getClassName().matches(PLATFORM_CLASSES))
                        .findFirst())
                .or(() -> Stream.of(stack).findFirst())
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("?");
    }

    /** Runs a plugin's code. A refusal passes through, and anything else that it throws becomes a fault. */
    public static <T> T guard(PluginId plugin, Supplier<T> code) {
        try {
            return requireNonNull(code.get(), "The plugin returned null");
        } catch (Refusal refusal) {
            throw refusal;
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            LOG.error("The plugin {} failed", plugin, e);
            throw new PluginFault(plugin, e);
        }
    }

    public static void run(PluginId plugin, Runnable code) {
        guard(plugin, () -> {
            code.run();
            return true;
        });
    }

    private static Optional<Overrun.Limit> limitBehind(Throwable thrown) {
        if (thrown instanceof Overrun overrun) {
            return Optional.of(overrun.limit());
        } else if (thrown instanceof TimeLimit.Stalled) {
            return Optional.of(Overrun.Limit.TIME);
        }
        return thrown instanceof StackOverflowError ? Optional.of(Overrun.Limit.DEPTH) : Optional.empty();
    }
}
