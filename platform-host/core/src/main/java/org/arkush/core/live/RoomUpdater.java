package org.arkush.core.live;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Match;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Daemons;
import org.arkush.engine.plugins.Catalogue;

/** Brings the followed matches up to date with what any process does to the store and the plugins. */
@Singleton
final class RoomUpdater implements NewsChannel.Listener {
    private final Rooms rooms;
    private final LoadedPlugins plugins;
    private final ExecutorService readers = Executors.newFixedThreadPool(2, Daemons.named("catch-up"));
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
                readers.execute(() -> update(room, match -> match.catchUpWith(news)));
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

    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    void lookAround() {
        List.copyOf(behind).forEach(this::catchUp);
        Catalogue current = plugins.current().catalogue();
        rooms.all().stream()
                .filter(room -> room.match().progress().catalogue() != current)
                .forEach(this::catchUp);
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
