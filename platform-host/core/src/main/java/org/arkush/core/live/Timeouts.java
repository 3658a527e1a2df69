package org.arkush.core.live;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.matches.Uptime;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.work.Requester;
import org.arkush.core.work.Scheduler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the matches in which a clock has run out, whether or not anybody is following them. */
@Singleton
final class Timeouts {
    private static final Logger LOG = LoggerFactory.getLogger(Timeouts.class);

    private final ClockStore store;
    private final Uptime uptime;
    private final Matches matches;
    private final Scheduler scheduler;

    /** The ids of the matches that are being dealt with. */
    private final Set<String> busy = ConcurrentHashMap.newKeySet();

    /** The ids of the matches that cannot go on, as when a plugin is missing. They are tried again in a minute. */
    private final Cache<String, Boolean> failed =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    @Inject
    Timeouts(ClockStore store, Uptime uptime, Matches matches, Scheduler scheduler) {
        this.store = store;
        this.uptime = uptime;
        this.matches = matches;
        this.scheduler = scheduler;
    }

    /** Keeps time passing, and so must be called each second. While no clock is running it writes nothing. */
    void poll() {
        if (store.isAnyRunning()) {
            for (String id : store.overdue(uptime.beat())) {
                if (failed.getIfPresent(id) == null && busy.add(id)) {
                    enforce(id);
                }
            }
        }
    }

    /** Opening a match replays it, which is costly and may never end, so the scheduler runs it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void enforce(String id) {
        scheduler
                .submitWithoutLimit(Requester.SERVER, () -> matches.find(id).map(matches::open))
                .thenCompose(match -> match.map(Match::enforceClocks).orElse(CompletableFuture.completedFuture(null)))
                .whenComplete((done, failure) -> {
                    if (failure != null && !(Outcomes.cause(failure) instanceof StoreFailure)) {
                        LOG.warn("A clock has run out in the match {}, which cannot go on for now", id, failure);
                        failed.put(id, true);
                    }
                    busy.remove(id);
                });
    }
}
