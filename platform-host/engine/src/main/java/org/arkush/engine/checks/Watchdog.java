package org.arkush.engine.checks;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.api.Text;
import org.arkush.engine.plugins.PluginFault;
import org.jspecify.annotations.Nullable;

/** Runs checks on a thread of their own, and gives them up if a plugin does not return from one step. */
final class Watchdog {
    private final long timeoutSeconds;

    /** Seconds are counted and not read from a clock, so that time while the computer sleeps is left out. */
    private final AtomicInteger secondsOnThisStep = new AtomicInteger();

    private volatile @Nullable CheckedMatch current;
    private volatile boolean givenUp;

    Watchdog(Duration timeout) {
        this.timeoutSeconds = timeout.toSeconds();
    }

    /** Returns a finding if the checks stall. After that it runs no more, since Java cannot stop their thread. */
    Optional<Finding> watch(Runnable checks) {
        if (givenUp) {
            return Optional.empty();
        }
        current = null;
        secondsOnThisStep.set(0);
        FutureTask<Boolean> task = new FutureTask<>(checks, true);
        Thread worker = new Thread(task, "checks");
        worker.setDaemon(true);
        worker.start();
        while (!endsWithinASecond(task)) {
            if (secondsOnThisStep.incrementAndGet() > timeoutSeconds) {
                return Optional.of(giveUp(worker));
            }
        }
        return Optional.empty();
    }

    /** Notes that the last step has ended, and in which match the next one is. */
    void stepOf(CheckedMatch run) {
        if (givenUp) {
            throw new CancellationException("The checks were given up");
        }
        current = run;
        secondsOnThisStep.set(0);
    }

    boolean hasGivenUp() {
        return givenUp;
    }

    private Finding giveUp(Thread worker) {
        givenUp = true;
        Text detail = Text.of("check.stalled", timeoutSeconds, PluginFault.placeIn(worker.getStackTrace()));
        return new Finding(Check.ENDS, detail, Optional.ofNullable(current).map(run -> run.record(run.tried)));
    }

    private static boolean endsWithinASecond(FutureTask<?> task) {
        try {
            Uninterruptibles.getUninterruptibly(task, Duration.ofSeconds(1));
            return true;
        } catch (TimeoutException stillRunning) {
            return false;
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        }
    }
}
