package org.arkush.core.live;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings the followed matches up to date with what any process does to the store and the plugins. */
@Singleton
final class RoomUpdater implements NewsChannel.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(RoomUpdater.class);

    private final Rooms rooms;
    private final Remarks remarks;
    private final LoadedPlugins plugins;

    /** Rooms whose catching up waits in the mailbox, so that a stuck match does not collect more. */
    private final Set<Room> queued = ConcurrentHashMap.newKeySet();

    /** Rooms that could not catch up because the database was down. */
    private final Set<Room> toRetry = ConcurrentHashMap.newKeySet();

    @Inject
    RoomUpdater(Rooms rooms, Remarks remarks, LoadedPlugins plugins) {
        this.rooms = rooms;
        this.remarks = remarks;
        this.plugins = plugins;
    }

    @Override
    public void changed(MatchNews news) {
        // The mailbox checks again, since this process's own change may only be waiting for its confirmation.
        rooms.of(news.matchId())
                .filter(room -> room.match().lacks(news))
                .ifPresent(room -> update(room, () -> room.match().lacks(news)));
    }

    @Override
    public void reconnected() {
        rooms.all().forEach(this::catchUp);
    }

    @Override
    public void received(String line) {
        if (line.startsWith(Remarks.PREFIX)) {
            remarks.receive(line);
        } else {
            rooms.receivePresence(line);
        }
    }

    void poll() {
        List.copyOf(toRetry).forEach(this::catchUp);
        plugins.current();
        rooms.all().stream().filter(room -> room.match().isBehindPlugins()).forEach(this::catchUp);
    }

    private void catchUp(Room room) {
        if (queued.add(room)) {
            update(room, () -> {
                queued.remove(room);
                toRetry.remove(room);
                return true;
            });
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is dealt with here.
    private void update(Room room, BooleanSupplier needed) {
        room.match().catchUpIf(needed).whenComplete((done, failure) -> {
            if (failure != null) {
                handleFailure(room, Outcomes.cause(failure));
            }
        });
    }

    private void handleFailure(Room room, Throwable failure) {
        if (failure instanceof StoreFailure) {
            toRetry.add(room);
        } else if (failure instanceof Refusal refusal) {
            room.followers().forEach(follower -> follower.dismiss(refusal));
        } else {
            LOG.warn("The match {} could not catch up", room.match().header().id(), failure);
        }
    }
}
