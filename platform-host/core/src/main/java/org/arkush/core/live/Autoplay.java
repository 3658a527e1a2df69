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
import org.arkush.api.Seat;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchListener;
import org.arkush.core.matches.Matches;
import org.arkush.core.matches.Progress;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;
import org.arkush.core.work.Requester;
import org.arkush.core.work.Scheduler;
import org.arkush.engine.referee.Played;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the computer's moves in the background, at a pace that people can follow. */
@Singleton
public final class Autoplay implements MatchListener {
    private static final Logger LOG = LoggerFactory.getLogger(Autoplay.class);

    /** How long a bot's move is left to the process that stored the move before it. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final MatchStore store;
    private final Matches matches;
    private final Bots bots;
    private final Scheduler scheduler;
    private final Workers workers;
    private final Clock clock;

    /** The ids of the matches whose bot is waiting to move, or thinking. */
    private final Set<String> busy = ConcurrentHashMap.newKeySet();

    /** The ids of the matches that cannot go on, as when a plugin is missing. They are tried again in a minute. */
    private final Cache<String, Boolean> failed =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    /** The visitor whose share of the scheduler each match's bots use. */
    private final ConcurrentMap<Match, Requester> requesters =
            new MapMaker().weakKeys().makeMap();

    private volatile Duration pace = Duration.ZERO;

    @Inject
    Autoplay(MatchStore store, Matches matches, Bots bots, Scheduler scheduler, Workers workers, Clock clock) {
        this.store = store;
        this.matches = matches;
        this.bots = bots;
        this.scheduler = scheduler;
        this.workers = workers;
        this.clock = clock;
    }

    @Override
    public void moved(Match match, Played move) {
        moveIfDue(match);
    }

    /** Schedules the computer's move, if it is the computer's turn and no move is scheduled yet. */
    public void moveIfDue(Match match) {
        Optional<Seat> due = Bots.due(match);
        if (due.isPresent() && busy.add(match.header().id())) {
            workers.schedule(pauseBefore(due.get(), match), () -> move(match, due.get()));
        }
    }

    /** The first requester stays, so that a watcher cannot put a match's bots behind the watcher's own work. */
    public void chargeTo(Requester requester, Match match) {
        requesters.putIfAbsent(match, requester);
    }

    void setPace(Duration botPace) {
        pace = botPace;
    }

    /** Makes the bots' moves that some server, or a terminal, stopped before making. */
    void resumeStalledBots() {
        for (String id : store.awaitingBot(clock.instant().minus(GRACE).minus(pace))) {
            if (failed.getIfPresent(id) == null && busy.add(id)) {
                resume(id);
            }
        }
    }

    /** Opening a match replays it, which is costly and may never end, so the scheduler runs it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void resume(String id) {
        scheduler
                .submitWithoutLimit(Requester.SERVER, () -> matches.find(id).map(matches::open))
                .whenComplete((match, failure) -> {
                    busy.remove(id);
                    if (failure == null) {
                        match.ifPresent(this::moveIfDue);
                    } else if (!(Outcomes.cause(failure) instanceof StoreFailure)) {
                        failed.put(id, true);
                    }
                });
    }

    /** A turn of many moves goes at twice the pace after its first. */
    private Duration pauseBefore(Seat seat, Match match) {
        List<Progress.Entry> log = match.progress().log();
        return !log.isEmpty() && log.get(log.size() - 1).seat().equals(seat) ? pace.dividedBy(2) : pace;
    }

    /** A move that fails stays due in the store, where {@link #resumeStalledBots} finds it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void move(Match match, Seat seat) {
        String id = match.header().id();
        scheduler
                .submitWithoutLimit(requesters.getOrDefault(match, Requester.SERVER), () -> bots.move(match, seat))
                .thenCompose(stored -> stored)
                .whenComplete((added, failure) -> {
                    busy.remove(id);
                    if (failure == null) {
                        // Any move that was announced while the match was busy has scheduled nothing.
                        moveIfDue(match);
                    } else if (!(Outcomes.cause(failure) instanceof StoreFailure
                            || Outcomes.cause(failure) instanceof Match.Expired)) {
                        LOG.warn("The match {} cannot go on for now", id, failure);
                        failed.put(id, true);
                    }
                });
    }
}
