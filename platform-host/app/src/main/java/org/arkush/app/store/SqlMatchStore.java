package org.arkush.app.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.arkush.api.Refusal;
import org.arkush.api.Status;
import org.arkush.app.threads.Daemons;
import org.arkush.app.threads.Outcomes;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The store on either kind of database. It connects at its first use, so that a server can start meanwhile. */
final class SqlMatchStore implements MatchStore {
    private static final Duration RECONNECT = Duration.ofMillis(500);
    private static final String SUMMARIES = "SELECT * FROM standings JOIN matches ON matches.id = standings.match_id ";
    private static final String IN_ORDER = " ORDER BY finished, changed_at DESC LIMIT ?";

    private final Supplier<Database> opener;
    private final Clock clock;
    private final Executor confirmers;
    private final ExecutorService relays = Executors.newCachedThreadPool(Daemons.named("news"));

    private volatile @Nullable Connected connected;

    private record Connected(Database database, Jdbi jdbi, Committer committer) {}

    SqlMatchStore(Supplier<Database> opener, Clock clock, Executor confirmers) {
        this.opener = opener;
        this.clock = clock;
        this.confirmers = confirmers;
    }

    @Override
    public boolean create(MatchHeader header, Company company, List<StoredMove> moves, Status status) {
        List<Transaction.Append> numbered = IntStream.range(0, moves.size())
                .mapToObj(index -> new Transaction.Append(header, index + 1, moves.get(index), status))
                .toList();
        return write(transaction -> transaction.create(header, company, numbered, status));
    }

    @Override
    public CompletableFuture<Boolean> append(MatchHeader header, int number, StoredMove move, Status status) {
        return connected().committer().append(new Transaction.Append(header, number, move, status));
    }

    @Override
    public boolean revise(String matchId, Company company) {
        return write(transaction -> transaction.revise(matchId, company));
    }

    @Override
    public Optional<MatchSummary> find(String matchId) {
        return summaries("WHERE id = ?", matchId).stream().findFirst();
    }

    @Override
    public List<StoredMove> movesAfter(String matchId, int number) {
        return read(handle -> handle.select(
                        "SELECT * FROM moves WHERE match_id = ? AND number > ? ORDER BY number", matchId, number)
                .map((row, context) -> Columns.move(row))
                .list());
    }

    @Override
    public List<MatchSummary> list(Optional<String> visitor, int most) {
        return visitor.map(one -> summaries(
                        "WHERE standings.match_id IN (SELECT match_id FROM listings WHERE visitor = ?)" + IN_ORDER,
                        one,
                        most))
                .orElseGet(() -> summaries(IN_ORDER, most));
    }

    @Override
    public List<MatchSummary> unfinished() {
        return summaries("WHERE finished = 0");
    }

    @Override
    public List<String> awaitingBot(Instant since) {
        return read(handle -> handle.select(
                        "SELECT match_id FROM standings WHERE bot_due = 1 AND changed_at < ?", since.toEpochMilli())
                .mapTo(String.class)
                .list());
    }

    @Override
    public List<String> expireUnanswered(Instant since) {
        return write(transaction -> transaction.expireUnanswered(since));
    }

    @Override
    public void listen(News listener) {
        relays.execute(() -> {
            try {
                while (true) {
                    relayUntilItFails(listener);
                    Thread.sleep(RECONNECT.toMillis());
                }
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void relayUntilItFails(News listener) throws InterruptedException {
        try {
            connected().database().relay(listener);
        } catch (SQLException | RuntimeException e) {
            if (!relays.isShutdown()) {
                StoreFailure.log(e);
            }
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Gossip may be lost.
    public void gossip(List<String> lines) {
        if (connected().database().carriesGossip() && !lines.isEmpty()) {
            connected().committer().submit(transaction -> transaction.gossip(lines));
        }
    }

    @Override
    public void backUp(Path file) {
        try {
            connected().database().backUp(file);
        } catch (SQLException | IOException e) {
            throw new Refusal("backup.failed", file.toString(), e.toString());
        }
    }

    @Override
    public void ping() {
        read(handle -> handle.select("SELECT 1 FROM standings LIMIT 1")
                .mapTo(Integer.class)
                .findOne());
    }

    /** Closing SQLite folds its write-ahead log in, so that a copy of the one file is then the whole database. */
    @Override
    public synchronized void close() {
        relays.shutdownNow();
        Connected last = connected;
        if (last != null) {
            last.committer().close();
            last.database().pool().close();
        }
    }

    private Connected connected() {
        Connected known = connected;
        return known == null ? connect() : known;
    }

    private synchronized Connected connect() {
        if (connected == null) {
            if (relays.isShutdown()) {
                throw StoreFailure.closed();
            }
            Database database = opener.get();
            Jdbi jdbi = Jdbi.create(database.pool());
            connected = new Connected(database, jdbi, new Committer(database, jdbi, clock, confirmers));
        }
        return connected;
    }

    private List<MatchSummary> summaries(String condition, Object... arguments) {
        return read(handle -> handle.select(SUMMARIES + condition, arguments)
                .map((row, context) -> Columns.summary(row))
                .list());
    }

    private <T> T write(Committer.Write<T> write) {
        return Outcomes.await(connected().committer().submit(write));
    }

    private <T> T read(HandleCallback<T, RuntimeException> work) {
        try {
            return connected().jdbi().withHandle(work);
        } catch (JdbiException e) {
            throw relays.isShutdown() ? StoreFailure.closed() : StoreFailure.from(e);
        }
    }
}
