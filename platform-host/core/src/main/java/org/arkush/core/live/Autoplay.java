package org.arkush.core.live;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.MapMaker;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.arkush.api.Seat;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.matches.Progress;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.work.Requester;
import org.arkush.core.work.Scheduler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the computer's seats moving, off the request threads and at a pace that people can follow. */
@Singleton
public final class Autoplay {
    private static final Logger LOG = LoggerFactory.getLogger(Autoplay.class);

    /** How long a move that is due is left to the process that made the move before it. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final MatchStore store;
    private final Matches matches;
    private final Bots bots;
    private final Rooms rooms;
    private final Scheduler scheduler;
    private final Clock clock;
    private final Set<String> inHand = ConcurrentHashMap.newKeySet();
    /** Matches that cannot go on, as when a plugin is missing. */
    private final Cache<String, Boolean> setAside =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    private final ScheduledExecutorService pauses = Executors.newSingleThreadScheduledExecutor(Daemons.named("pace"));

    /** The visitor whose share each match's bots think in. */
    private final ConcurrentMap<Match, Requester> payers =
            new MapMaker().weakKeys().makeMap();

    private volatile Duration pace = Duration.ZERO;

    @Inject
    Autoplay(MatchStore store, Matches matches, Bots bots, Rooms rooms, Scheduler scheduler, Clock clock) {
        this.scheduler = scheduler;
        this.store = store;
        this.matches = matches;
        this.bots = bots;
        this.rooms = rooms;
        this.clock = clock;
    }

    /** Shows what has changed in a match, and lets the computer answer it. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    public void carryOn(Match match) {
        rooms.refresh(match);
        Optional<Seat> due = Bots.due(match);
        if (due.isPresent() && inHand.add(match.header().id())) {
            pauses.schedule(
                    () -> move(match, due.get()), pauseBefore(due.get(), match).toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** The first to be named for a match keeps it, so that no watcher can put its bots behind their own work. */
    public void chargeTo(Requester payer, Match match) {
        payers.putIfAbsent(match, payer);
    }

    void setPace(Duration botPace) {
        pace = botPace;
    }

    /** Takes up the moves that some server, or a terminal, stopped before making. */
    void takeUpForsaken() {
        for (String id : store.awaitingBot(clock.instant().minus(GRACE).minus(pace))) {
            if (setAside.getIfPresent(id) == null && inHand.add(id)) {
                takeUp(id);
            }
        }
    }

    /** Its replay is costly work, and one that never ends must not end the looking. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void takeUp(String id) {
        scheduler
                .owe(Requester.SERVER, () -> matches.find(id).map(matches::open))
                .whenComplete((match, failure) -> {
                    inHand.remove(id);
                    if (failure == null) {
                        match.ifPresent(this::carryOn);
                    } else if (!(Outcomes.cause(failure) instanceof StoreFailure)) {
                        setAside.put(id, true);
                    }
                });
    }

    /** A turn of many moves goes at twice the pace after its first. */
    private Duration pauseBefore(Seat seat, Match match) {
        List<Progress.Entry> log = match.progress().log();
        return !log.isEmpty() && log.get(log.size() - 1).seat().equals(seat) ? pace.dividedBy(2) : pace;
    }

    /** A move that fails stays due in the store, and so is taken up again. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void move(Match match, Seat seat) {
        String id = match.header().id();
        scheduler
                .owe(payers.getOrDefault(match, Requester.SERVER), () -> bots.move(match, seat))
                .thenCompose(stored -> stored)
                .whenComplete((added, failure) -> {
                    inHand.remove(id);
                    if (failure == null) {
                        carryOn(match);
                    } else if (!(Outcomes.cause(failure) instanceof StoreFailure
                            || Outcomes.cause(failure) instanceof Match.Expired)) {
                        LOG.warn("The match {} cannot go on for now", id, failure);
                        setAside.put(id, true);
                    }
                });
    }
}
