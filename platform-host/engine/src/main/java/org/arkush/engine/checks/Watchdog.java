package org.arkush.engine.checks;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import org.arkush.api.Text;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.TimeLimit;
import org.jspecify.annotations.Nullable;

/** Runs checks on a thread of their own, and gives them up if a plugin does not return from one step. */
final class Watchdog {
    private final Duration timeout;
    private final TimeLimit limit;
    private volatile @Nullable CheckedMatch current;
    private volatile boolean givenUp;

    Watchdog(Duration timeout) {
        this.timeout = timeout;
        this.limit = new TimeLimit(timeout);
    }

    /** Returns a finding if the checks stall. After that it runs no more, since Java cannot stop their thread. */
    Optional<Finding> watch(Runnable checks) {
        if (givenUp) {
            return Optional.empty();
        }
        current = null;
        limit.restart();
        try {
            limit.run("checks", Executors.callable(checks, true));
            return Optional.empty();
        } catch (TimeLimit.Stalled stalled) {
            givenUp = true;
            Text detail = Text.of("check.stalled", timeout.toSeconds(), PluginFault.placeIn(stalled.getStackTrace()));
            return Optional.of(new Finding(
                    Check.LIMITS, detail, Optional.ofNullable(current).map(CheckedMatch::record)));
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        }
    }

    /** Notes that the last step has ended, and in which match the next one is. */
    void stepOf(CheckedMatch run) {
        if (givenUp) {
            throw new CancellationException("The checks were given up");
        }
        current = run;
        limit.restart();
    }

    boolean hasGivenUp() {
        return givenUp;
    }
}
