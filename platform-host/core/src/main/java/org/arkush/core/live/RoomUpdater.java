package org.arkush.core.live;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings the followed matches up to date with what any process does to the store and the plugins. */
@Singleton
final class RoomUpdater implements NewsChannel.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(RoomUpdater.class);

    private final Rooms rooms;
    private final LoadedPlugins plugins;
    private final Executor readers = new Workers("catch-up");
    private final Set<Room> queued = ConcurrentHashMap.newKeySet();

    /** Rooms that could not catch up because the database was down. */
    private final Set<Room> behind = ConcurrentHashMap.newKeySet();

    @Inject
    RoomUpdater(Rooms rooms, LoadedPlugins plugins) {
        this.rooms = rooms;
        this.plugins = plugins;
    }

    @Override
    public void changed(MatchNews news) {
        rooms.toTellOf(news.matchId()).ifPresent(room -> {
            if (room.match().lacks(news)) {
                // It may be this process's own change, which was only waiting for its confirmation.
                update(room, () -> room.match().lacks(news));
            } else {
                room.refresh();
            }
        });
    }

    @Override
    public void interrupted() {
        rooms.noteMissedNews();
        rooms.all().forEach(this::catchUp);
    }

    @Override
    public void overheard(String line) {
        rooms.overhear(line);
    }

    void lookAround() {
        List.copyOf(behind).forEach(this::catchUp);
        plugins.current();
        rooms.all().stream().filter(room -> room.match().isBehindPlugins()).forEach(this::catchUp);
    }

    private void catchUp(Room room) {
        if (queued.add(room)) {
            update(room, () -> {
                queued.remove(room);
                behind.remove(room);
                return true;
            });
        }
    }

    /** No reader waits for a match's turn, so one that is stuck in a plugin holds up no other. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void update(Room room, BooleanSupplier needed) {
        readers.execute(() -> room.match().catchUpIf(needed).whenComplete((done, failure) -> {
            if (failure == null) {
                room.refresh();
            } else if (Outcomes.cause(failure) instanceof StoreFailure) {
                behind.add(room);
            } else if (Outcomes.cause(failure) instanceof Refusal refusal) {
                room.followers().forEach(follower -> follower.dismiss(refusal));
            } else {
                LOG.warn(
                        "The match {} could not catch up", room.match().header().id(), failure);
            }
        }));
    }
}
