package org.arkush.store;

import com.fasterxml.jackson.core.type.TypeReference;
import jakarta.inject.Inject;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.MatchStore;
import org.jdbi.v3.core.argument.ObjectArgument;

/** Keeps each match's clocks in its row of {@code standings}. */
final class SqlClockStore implements ClockStore {
    private static final TypeReference<ClocksColumn> CLOCKS = new TypeReference<>() {};

    private final Connections connections;

    @Inject
    SqlClockStore(Connections connections) {
        this.connections = connections;
    }

    @Override
    public Optional<Clocks> clocksOf(String matchId) {
        return connections.read(handle -> handle.select(
                        "SELECT clocks FROM standings WHERE match_id = ? AND clocks IS NOT NULL", matchId)
                .map((row, context) ->
                        Columns.read(row.getString("clocks"), CLOCKS).toClocks())
                .findOne());
    }

    @Override
    public CompletableFuture<Boolean> append(MatchStore.NewMove move, Change change) {
        return connections
                .committer()
                .submit(transaction -> write(change, transaction)
                        && transaction.append(List.of(move)).get(0));
    }

    @Override
    public CompletableFuture<Boolean> revise(Participants participants, boolean reseated, Change change) {
        return connections
                .committer()
                .submit(transaction ->
                        write(change, transaction) && transaction.revise(change.matchId(), participants, reseated));
    }

    @Override
    public boolean isAnyRunning() {
        return connections.read(handle -> handle.select("SELECT 1 FROM standings WHERE deadline IS NOT NULL LIMIT 1")
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    @Override
    public List<String> overdue(Instant now) {
        return connections.read(
                handle -> handle.select("SELECT match_id FROM standings WHERE deadline <= ?", now.toEpochMilli())
                        .mapTo(String.class)
                        .list());
    }

    /** A gap counts in either direction, so that setting the machine's clock back gives nobody time. */
    @Override
    public Duration beat(Instant at, Duration longestGap) {
        long now = at.toEpochMilli();
        List<String> downtime =
                connections.write(transaction -> transaction.strings("""
                UPDATE uptime
                SET downtime = downtime + CASE WHEN ABS(? - beat_at) > ? THEN ? - beat_at ELSE 0 END, beat_at = ?
                RETURNING downtime""", now, longestGap.toMillis(), now, now));
        return Duration.ofMillis(Long.parseLong(downtime.get(0)));
    }

    /** It locks the row, so the move or the revision that follows cannot lose a race. */
    private static boolean write(Change change, Transaction transaction) {
        Long deadline = change.clocks().deadline().map(Instant::toEpochMilli).orElse(null);
        int updated = transaction.execute(
                "UPDATE standings SET clocks = ?, deadline = ? WHERE match_id = ? AND move_count = ? AND revision = ?",
                Columns.write(ClocksColumn.of(change.clocks())),
                ObjectArgument.of(deadline, Types.BIGINT),
                change.matchId(),
                change.moves(),
                change.revision());
        return updated == 1;
    }
}
