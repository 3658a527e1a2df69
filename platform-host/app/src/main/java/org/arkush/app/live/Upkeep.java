package org.arkush.app.live;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.arkush.api.Refusal;
import org.arkush.app.matches.Match;
import org.arkush.app.store.MatchStore;
import org.arkush.app.store.News;
import org.arkush.app.store.StoreFailure;
import org.arkush.app.threads.Daemons;
import org.arkush.app.threads.Workers;
import org.arkush.engine.plugins.Catalogue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows what other processes do to the store and the plugins, and runs the server's regular chores. */
@Singleton
public final class Upkeep implements News {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);
    private static final Duration LOOK_AROUND = Duration.ofSeconds(1);

    private final MatchStore store;
    private final Rooms rooms;
    private final Autoplay autoplay;
    private final Provider<Catalogue> plugins;
    private final Clock clock;
    private final Workers workers;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(2, Daemons.named("upkeep"));
    private final ExecutorService readers = Executors.newFixedThreadPool(2, Daemons.named("catch-up"));
    private final Set<Room> queued = ConcurrentHashMap.newKeySet();
    /** Rooms that could not catch up because the database was down. */
    private final Set<Room> behind = ConcurrentHashMap.newKeySet();

    @Inject
    Upkeep(
            MatchStore store,
            Rooms rooms,
            Autoplay autoplay,
            Provider<Catalogue> plugins,
            Clock clock,
            Workers workers) {
        this.store = store;
        this.rooms = rooms;
        this.autoplay = autoplay;
        this.plugins = plugins;
        this.clock = clock;
        this.workers = workers;
    }

    public void start(Duration botPace, Duration invitationsLast) {
        autoplay.setPace(botPace);
        store.listen(this);
        every(LOOK_AROUND, this::followPlugins);
        every(LOOK_AROUND, autoplay::takeUpForsaken);
        every(LOOK_AROUND, () -> List.copyOf(behind).forEach(this::catchUp));
        every(Rooms.ROLL_CALL, rooms::callRoll);
        every(Duration.ofHours(1), () -> expire(invitationsLast));
    }

    /** Runs a chore a moment after the start, and then at this interval. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    public void every(Duration interval, Runnable chore) {
        chores.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                    } catch (StoreFailure down) {
                        // It is logged already, and the chore comes round again.
                    } catch (RuntimeException e) {
                        LOG.warn("A regular chore failed", e);
                    }
                },
                LOOK_AROUND.toMillis(),
                interval.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    /** Finishes the writes in hand, and lets their followers hear of them. */
    public void stop() {
        chores.shutdownNow();
        store.close();
        workers.finish();
    }

    @Override
    public void changed(Change change) {
        rooms.of(change.matchId()).ifPresent(room -> {
            if (room.match().lacks(change)) {
                readers.execute(() -> update(room, match -> match.catchUpWith(change)));
            } else {
                room.refresh();
            }
        });
    }

    @Override
    public void interrupted() {
        rooms.all().forEach(this::catchUp);
    }

    @Override
    public void overheard(String line) {
        rooms.overhear(line);
    }

    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    private void followPlugins() {
        Catalogue current = plugins.get();
        rooms.all().stream()
                .filter(room -> room.match().progress().catalogue() != current)
                .forEach(this::catchUp);
    }

    private void expire(Duration invitationsLast) {
        List<String> expired = store.expireUnanswered(clock.instant().minus(invitationsLast));
        expired.forEach(id -> rooms.of(id).ifPresent(this::catchUp));
        if (!expired.isEmpty()) {
            LOG.info("Deleted {} matches whose invitations nobody took up", expired.size());
        }
    }

    private void catchUp(Room room) {
        if (queued.add(room)) {
            readers.execute(() -> {
                queued.remove(room);
                behind.remove(room);
                update(room, Match::catchUp);
            });
        }
    }

    private void update(Room room, Consumer<Match> catchingUp) {
        try {
            catchingUp.accept(room.match());
            room.refresh();
        } catch (StoreFailure down) {
            behind.add(room);
        } catch (Refusal refusal) {
            room.followers().forEach(follower -> follower.dismiss(refusal));
        }
    }
}
