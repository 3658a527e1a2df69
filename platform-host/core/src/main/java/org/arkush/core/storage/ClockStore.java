package org.arkush.core.storage;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Participants;

/** Keeps the matches' clocks. They are written in the same commit as the change that started or stopped them. */
public interface ClockStore {
    /** New clocks, and the match's count of moves and revision when they were worked out. */
    record Change(String matchId, int moves, int revision, Clocks clocks) {}

    /** Nothing for a match whose clocks have never been written. */
    Optional<Clocks> clocksOf(String matchId);

    /** As {@link MatchStore#append}, unless the match has changed in any way. */
    CompletableFuture<Boolean> append(MatchStore.NewMove move, Change change);

    /** As {@link MatchStore#revise}, unless the match has changed in any way. */
    CompletableFuture<Boolean> revise(Participants participants, boolean reseated, Change change);

    boolean isAnyRunning();

    /** The ids of the matches in which a clock has run out by this time. */
    List<String> overdue(Instant now);

    /**
     * Notes that a process is up at this time of day. If none was noted for longer than {@code longestGap}, that gap is
     * added to the downtime.
     *
     * @return all the downtime so far
     */
    Duration beat(Instant at, Duration longestGap);
}
