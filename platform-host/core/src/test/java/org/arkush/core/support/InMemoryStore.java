package org.arkush.core.support;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.arkush.api.Status;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PluginUse;
import org.arkush.core.storage.StoredMove;

/** Keeps matches in a map, with the same conditional writes as the real store. A test can step in before a write. */
public final class InMemoryStore implements MatchStore {
    final InMemoryClocks clocks = new InMemoryClocks(this);

    private final Clock clock;
    private final Map<String, MatchSummary> summaries = new HashMap<>();
    private final ListMultimap<String, StoredMove> moves = ArrayListMultimap.create();
    private final Queue<Runnable> interventions = new ConcurrentLinkedQueue<>();
    private volatile CompletableFuture<?> disk = CompletableFuture.completedFuture(null);

    public InMemoryStore(Clock clock) {
        this.clock = clock;
    }

    /** Runs one of these before each of the next moves or revisions is written. It may wait, throw or write. */
    public void beforeNextWrites(Runnable... steps) {
        interventions.addAll(List.of(steps));
    }

    /** From now on, no move or revision is confirmed until this future completes. */
    public void confirmWritesAfter(CompletableFuture<?> synced) {
        disk = synced;
    }

    /** The match's moves as the lines of a record. */
    public List<String> linesOf(Match match) {
        return movesAfter(match.header().id(), 0).stream()
                .map(move -> move.seat().number() + " " + move.move())
                .toList();
    }

    public synchronized void erase(Match match) {
        summaries.remove(match.header().id());
    }

    @Override
    public synchronized boolean create(
            MatchHeader header, Participants participants, List<StoredMove> played, Status status) {
        boolean free = !summaries.containsKey(header.id());
        if (free) {
            replace(header, participants, played, status);
        }
        return free;
    }

    @Override
    public synchronized void replace(
            MatchHeader header, Participants participants, List<StoredMove> played, Status status) {
        moves.replaceValues(header.id(), played);
        summaries.put(
                header.id(), new MatchSummary(header, participants, status, played.size(), clock.instant(), false));
    }

    @Override
    public CompletableFuture<Boolean> append(NewMove next) {
        MatchHeader header = next.header();
        return write(header.id(), old -> old.moves() == next.number() - 1, old -> {
            moves.put(header.id(), next.move());
            return new MatchSummary(header, old.participants(), next.status(), next.number(), clock.instant(), false);
        });
    }

    @Override
    public CompletableFuture<Boolean> revise(String matchId, Participants participants, boolean reseated) {
        return write(
                matchId,
                old -> old.participants().revision() == participants.revision() - 1,
                old -> new MatchSummary(old.header(), participants, old.status(), old.moves(), old.changedAt(), false));
    }

    private CompletableFuture<Boolean> write(
            String matchId, Predicate<MatchSummary> condition, UnaryOperator<MatchSummary> change) {
        Optional.ofNullable(interventions.poll()).ifPresent(Runnable::run);
        synchronized (this) {
            Optional<MatchSummary> changed = find(matchId).filter(condition).map(change);
            changed.ifPresent(summary -> summaries.put(matchId, summary));
            return disk.thenApply(synced -> changed.isPresent());
        }
    }

    @Override
    public synchronized Optional<MatchSummary> find(String matchId) {
        return Optional.ofNullable(summaries.get(matchId));
    }

    @Override
    public synchronized List<StoredMove> movesAfter(String matchId, int number) {
        return moves.get(matchId).stream().skip(number).toList();
    }

    @Override
    public synchronized List<String> awaitingBot(Instant since) {
        return summaries.values().stream()
                .filter(match -> match.changedAt().isBefore(since)
                        && match.status().awaited().stream().anyMatch(match.header()::isBot))
                .map(match -> match.header().id())
                .toList();
    }

    @Override
    public void markAssisted(String matchId) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<MatchSummary> list(Optional<String> visitor, int most) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<MatchSummary> unfinished() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Multiset<PluginUse> pluginUses() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int expireUnanswered(Instant since) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void ping() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
