package org.arkush.core.support;

import com.google.common.collect.Maps;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;

/** Keeps the clocks of an {@link InMemoryStore}'s matches, with the same conditional writes as the real store. */
final class InMemoryClocks implements ClockStore {
    private final InMemoryStore matches;
    private final Map<String, Clocks> clocks = new HashMap<>();
    private Instant beatAt = Instant.EPOCH;
    private Duration downtime = Duration.ZERO;

    InMemoryClocks(InMemoryStore matches) {
        this.matches = matches;
    }

    @Override
    public synchronized Optional<Clocks> clocksOf(String matchId) {
        return Optional.ofNullable(clocks.get(matchId));
    }

    @Override
    public CompletableFuture<Boolean> append(MatchStore.NewMove move, Change change) {
        return write(change, () -> matches.append(move));
    }

    @Override
    public CompletableFuture<Boolean> revise(Participants participants, boolean reseated, Change change) {
        return write(change, () -> matches.revise(change.matchId(), participants, reseated));
    }

    private synchronized CompletableFuture<Boolean> write(Change change, Supplier<CompletableFuture<Boolean>> rest) {
        MatchSummary stored = matches.find(change.matchId()).orElseThrow();
        if (stored.moves() != change.moves() || stored.participants().revision() != change.revision()) {
            return CompletableFuture.completedFuture(false);
        }
        CompletableFuture<Boolean> written = rest.get();
        clocks.put(change.matchId(), change.clocks());
        return written;
    }

    @Override
    public synchronized boolean isAnyRunning() {
        return clocks.values().stream().anyMatch(each -> each.deadline().isPresent());
    }

    @Override
    public synchronized List<String> overdue(Instant now) {
        return List.copyOf(Maps.filterValues(clocks, each -> each.overdueAt(now).isPresent())
                .keySet());
    }

    @Override
    public synchronized Duration beat(Instant at, Duration longestGap) {
        Duration gap = Duration.between(beatAt, at);
        downtime = gap.abs().compareTo(longestGap) > 0 ? downtime.plus(gap) : downtime;
        beatAt = at;
        return downtime;
    }
}
