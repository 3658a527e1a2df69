package org.arkush.core.gallery;

import com.google.common.base.Stopwatch;
import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.api.options.Option;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.threads.Shutdown;
import org.arkush.core.threads.Workers;
import org.arkush.core.work.Scheduler;
import org.arkush.engine.fairness.BoundedTrial;
import org.arkush.engine.fairness.Fairness.Verdict;
import org.arkush.engine.fairness.Trial;
import org.arkush.engine.referee.Seed;

/**
 * Has the computer find out whether entries are fair, one at a time and only while the server is idle. An entry is
 * asked for whenever it is shown without a verdict, so nothing is lost with the queue when a server stops.
 */
@Singleton
public final class Verdicts {
    private static final int MOST_WAITING = 200;
    private static final Duration STEP = Duration.ofMillis(200);

    private final GalleryStore store;
    private final Exhibits exhibits;
    private final Scheduler scheduler;
    private final Workers workers;

    /** The first one is being judged. */
    private final Map<GalleryEntry.VersionKey, GalleryEntry> queue = new LinkedHashMap<>();

    private volatile boolean stopped;

    @Inject
    Verdicts(GalleryStore store, Exhibits exhibits, Scheduler scheduler, Workers workers, Shutdown shutdown) {
        this.store = store;
        this.exhibits = exhibits;
        this.scheduler = scheduler;
        this.workers = workers;
        shutdown.addFirst(() -> stopped = true);
    }

    /** Queues an entry that can be played and has no verdict, unless the queue is full. */
    public void ask(GalleryEntry entry) {
        if (entry.verdict().isEmpty() && exhibits.startOf(entry).isPresent()) {
            enqueue(entry);
        }
    }

    private synchronized void enqueue(GalleryEntry entry) {
        if (queue.size() < MOST_WAITING && queue.putIfAbsent(entry.key(), entry) == null && queue.size() == 1) {
            judge(entry);
        }
    }

    private synchronized void finish(GalleryEntry entry) {
        queue.remove(entry.key());
        queue.values().stream().findFirst().ifPresent(this::judge);
    }

    private void judge(GalleryEntry entry) {
        workers.execute(() -> goOn(entry, Suppliers.memoize(() -> trialOf(entry))));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is handled.
    private void goOn(GalleryEntry entry, Supplier<BoundedTrial> trial) {
        if (stopped) {
            return;
        }
        try {
            scheduler
                    .askWhenIdle("gallery", allowance -> step(entry, trial.get()))
                    .whenComplete((done, failure) -> {
                        if (failure == null && !done) {
                            goOn(entry, trial);
                        } else {
                            finish(entry);
                        }
                    });
        } catch (Scheduler.Busy busy) {
            workers.schedule(STEP, () -> goOn(entry, trial));
        }
    }

    /** The seed and the length are those of the workshop's "Is it fair?". It throws if the entry has gone meanwhile. */
    private BoundedTrial trialOf(GalleryEntry entry) {
        Exhibits.Start start = exhibits.requireStart(entry);
        Exhibits.Exhibit exhibit =
                Exhibits.exhibit(start, exhibits.libraryFor(start), List.of(Option.Occasion.BROWSER));
        return new BoundedTrial(new Trial(exhibit.setup(), Seed.ZERO));
    }

    /** Returns whether the verdict has been stored. */
    private boolean step(GalleryEntry entry, BoundedTrial trial) {
        Stopwatch taken = Stopwatch.createStarted();
        try {
            while (trial.progress() < 1) {
                if (taken.elapsed().compareTo(STEP) > 0) {
                    return false;
                }
                trial.advance();
            }
        } catch (Refusal unplayable) {
            store.saveVerdict(entry.key(), Verdict.CANNOT_TELL);
            return true;
        }
        store.saveVerdict(entry.key(), trial.findings().verdict());
        return true;
    }
}
