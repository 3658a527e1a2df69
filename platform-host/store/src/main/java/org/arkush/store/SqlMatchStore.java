package org.arkush.store;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PluginUse;
import org.arkush.core.storage.StoredMove;

/** The store on either kind of database. */
final class SqlMatchStore implements MatchStore {
    static final String SUMMARIES = """
            SELECT *,
                (SELECT string_agg(visitor, ',') FROM listings
                 WHERE listings.match_id = matches.id AND state = 'listed') AS keepers,
                (SELECT string_agg(visitor, ',') FROM listings
                 WHERE listings.match_id = matches.rematch AND state <> 'listed') AS rematch_deleted_by
            FROM standings JOIN matches ON matches.id = standings.match_id
            """;

    private static final String IN_ORDER = " ORDER BY finished, changed_at DESC LIMIT ?";

    /** A hidden move must not bring a match into a person's list. */
    private static final String AS_SHOWN = " ORDER BY finished, COALESCE(shown_at, changed_at) DESC LIMIT ?";

    private final Connections connections;

    @Inject
    SqlMatchStore(Connections connections) {
        this.connections = connections;
    }

    @Override
    public boolean create(MatchHeader header, Participants participants, List<StoredMove> moves, Status status) {
        return connections.write(transaction -> transaction.create(header, participants, moves, status));
    }

    @Override
    public void replace(MatchHeader header, Participants participants, List<StoredMove> moves, Status status) {
        connections.write(transaction -> {
            transaction.delete(header.id());
            return transaction.create(header, participants, moves, status);
        });
    }

    @Override
    public CompletableFuture<Boolean> append(NewMove move) {
        return connections.committer().append(move);
    }

    @Override
    public CompletableFuture<Boolean> revise(String matchId, Participants participants, boolean reseated) {
        return connections.committer().submit(transaction -> transaction.revise(matchId, participants, reseated));
    }

    @Override
    public void markAssisted(String matchId) {
        connections.write(transaction -> transaction.markAssisted(matchId));
    }

    @Override
    public Optional<MatchSummary> find(String matchId) {
        return summaries("WHERE id = ?", matchId).stream().findFirst();
    }

    @Override
    public List<StoredMove> movesAfter(String matchId, int number) {
        return connections.read(handle -> handle.select(
                        "SELECT * FROM moves WHERE match_id = ? AND number > ? ORDER BY number", matchId, number)
                .map((row, context) -> Columns.move(row))
                .list());
    }

    @Override
    public List<MatchSummary> list(Optional<String> visitor, int most) {
        return visitor.map(one -> summaries("WHERE " + SqlListStore.listedFor(1) + AS_SHOWN, one, most))
                .orElseGet(() -> summaries("WHERE " + SqlListStore.SHOWN_TO_OPERATOR + IN_ORDER, most));
    }

    @Override
    public List<MatchSummary> unfinished() {
        return summaries("WHERE finished = 0");
    }

    @Override
    public Multiset<PluginUse> pluginUses() {
        return connections.read(handle -> handle.select("""
                        SELECT setup, finished, COUNT(*) AS total FROM standings JOIN matches ON id = match_id
                        GROUP BY setup, finished""")
                .map((row, context) -> Map.entry(Columns.pluginUse(row), row.getInt("total")))
                .collect(Multisets.toMultiset(Map.Entry::getKey, Map.Entry::getValue, HashMultiset::create)));
    }

    @Override
    public List<String> awaitingBot(Instant since) {
        return connections.read(handle -> handle.select(
                        "SELECT match_id FROM standings WHERE bot_due = 1 AND changed_at < ?", since.toEpochMilli())
                .mapTo(String.class)
                .list());
    }

    @Override
    public int expireUnanswered(Instant since) {
        return connections.write(transaction -> transaction.expireUnanswered(since));
    }

    @Override
    public void ping() {
        connections.requireUndamaged();
        connections.read(handle -> handle.select("""
                SELECT (SELECT match_id FROM standings LIMIT 1), (SELECT setup FROM matches LIMIT 1),
                       (SELECT move FROM moves LIMIT 1), (SELECT visitor FROM listings LIMIT 1)""").mapToMap().one());
    }

    @Override
    public void close() {
        connections.close();
    }

    private List<MatchSummary> summaries(String condition, Object... arguments) {
        return connections.read(handle -> handle.select(SUMMARIES + condition, arguments)
                .map((row, context) -> Columns.summary(row))
                .list());
    }
}
