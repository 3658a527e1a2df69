package org.arkush.core.live;

import jakarta.inject.Inject;
import java.time.Duration;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Waits;
import org.arkush.core.threads.Workers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs periodic tasks. */
public final class Chores {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    private final Workers workers;
    private final Duration firstWait;

    @Inject
    Chores(Workers workers, Waits waits) {
        this.workers = workers;
        this.firstWait = waits.poll();
    }

    /** Runs a chore a moment from now, and then with this interval between runs, until the workers finish. */
    public void every(Duration interval, Runnable chore) {
        workers.schedule(firstWait, () -> runAndRepeat(interval, chore));
    }

    private void runAndRepeat(Duration interval, Runnable chore) {
        try {
            chore.run();
        } catch (StoreFailure down) {
            // The store has logged it, and the next run tries again.
        } catch (RuntimeException e) {
            LOG.warn("A regular chore failed", e);
        }
        workers.schedule(interval, () -> runAndRepeat(interval, chore));
    }
}
