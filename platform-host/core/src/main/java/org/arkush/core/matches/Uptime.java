package org.arkush.core.matches;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.arkush.core.storage.ClockStore;
import org.jspecify.annotations.Nullable;

/**
 * The time that matches' clocks go by. It is the time of day less all downtime, so it stands still while no process is
 * there to take a move. All the processes that share a store have the same.
 */
@Singleton
public final class Uptime {
    /** A longer silence is an outage, as when the machine sleeps or the database is down. */
    private static final Duration OUTAGE = Duration.ofSeconds(5);

    /** A process that has just started knows that it was down, and asks only whether another is beating. */
    private static final Duration OUTAGE_AT_START = Duration.ofMillis(1_500);

    private static final Duration TRUSTED_FOR = Duration.ofSeconds(2);

    private final ClockStore store;
    private final Clock clock;
    private volatile @Nullable Beat last;

    private record Beat(Instant at, Duration downtime) {}

    @Inject
    Uptime(ClockStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** It asks the store only if there has been no beat of late. */
    public Instant now() {
        return byLastBeat().orElseGet(this::afterSilence);
    }

    /** Tells the store that this process is up, and returns the time. Call it each second while a clock is running. */
    public synchronized Instant beat() {
        Instant at = timeOfDay();
        Duration downtime = store.beat(at, last == null ? OUTAGE_AT_START : OUTAGE);
        last = new Beat(at, downtime);
        return at.minus(downtime);
    }

    /** Of the threads that come here together, only the first has to beat. */
    private synchronized Instant afterSilence() {
        return byLastBeat().orElseGet(this::beat);
    }

    private Optional<Instant> byLastBeat() {
        Instant at = timeOfDay();
        return Optional.ofNullable(last)
                .filter(beat -> Duration.between(beat.at(), at).abs().compareTo(TRUSTED_FOR) <= 0)
                .map(beat -> at.minus(beat.downtime()));
    }

    /** As exact as the store keeps it. */
    private Instant timeOfDay() {
        return Instant.ofEpochMilli(clock.millis());
    }
}
