package org.arkush.core.live;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.threads.Waits;
import org.arkush.core.threads.Workers;
import org.arkush.core.ui.ServerSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and stops a server's background work. */
@Singleton
public final class LivePlay {
    private static final Logger LOG = LoggerFactory.getLogger(LivePlay.class);

    private final MatchStore store;
    private final NewsChannel news;
    private final MatchEvents events;
    private final Rooms rooms;
    private final RoomUpdater updater;
    private final Autoplay autoplay;
    private final Timeouts timeouts;
    private final NeededJars jars;
    private final Workers workers;
    private final Waits waits;
    private final Clock clock;

    @Inject
    LivePlay(
            MatchStore store,
            NewsChannel news,
            MatchEvents events,
            Rooms rooms,
            RoomUpdater updater,
            Autoplay autoplay,
            Timeouts timeouts,
            NeededJars jars,
            Workers workers,
            Waits waits,
            Clock clock) {
        this.store = store;
        this.news = news;
        this.events = events;
        this.rooms = rooms;
        this.updater = updater;
        this.autoplay = autoplay;
        this.timeouts = timeouts;
        this.jars = jars;
        this.workers = workers;
        this.waits = waits;
        this.clock = clock;
    }

    public void start(ServerSettings settings) {
        autoplay.setPace(settings.botPace());
        events.subscribe(rooms);
        events.subscribe(autoplay);
        news.listen(updater);
        workers.repeat(waits.poll(), updater::poll);
        workers.repeat(waits.poll(), autoplay::resumeStalledBots);
        workers.repeat(waits.poll(), timeouts::poll);
        workers.repeat(waits.presenceReport(), rooms::reportPresence);
        workers.repeat(Duration.ofHours(1), () -> expireInvitations(settings.invitationsLast()));
        workers.repeat(Duration.ofHours(1), jars::cleanUp);
    }

    /** Finishes the pending writes, and waits until their followers have been told. */
    public void stop() {
        store.close();
        workers.finish();
    }

    private void expireInvitations(Duration age) {
        int expired = store.expireUnanswered(clock.instant().minus(age));
        if (expired > 0) {
            LOG.info("Deleted {} matches whose invitations nobody took up", expired);
        }
    }
}
