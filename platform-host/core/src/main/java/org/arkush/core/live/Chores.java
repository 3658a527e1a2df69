package org.arkush.core.live;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Waits;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs work that comes round at intervals. */
@Singleton
public final class Chores {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, Daemons.named("chore"));
    private final Duration firstWait;

    @Inject
    Chores(Waits waits) {
        this.firstWait = waits.lookAround();
    }

    /** Runs a chore a moment after the start, and then at this interval. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    public void every(Duration interval, Runnable chore) {
        threads.scheduleWithFixedDelay(
                () -> attempt(chore), firstWait.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    void stop() {
        threads.shutdownNow();
    }

    private static void attempt(Runnable chore) {
        try {
            chore.run();
        } catch (StoreFailure down) {
            // It is logged already, and the chore comes round again.
        } catch (RuntimeException e) {
            LOG.warn("A regular chore failed", e);
        }
    }
}
