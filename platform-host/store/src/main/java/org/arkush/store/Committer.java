package org.arkush.store;

import com.google.common.base.Throwables;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arkush.core.storage.MatchStore.NewMove;
import org.arkush.core.storage.StoreFailure;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Group commit: the writes that arrive while one commit waits for the disk share the next one. */
final class Committer {
    static final int LARGEST_GROUP = 256;
    /** The least time from a commit of several moves to the next commit, so that a busy server makes larger groups. */
    static final Duration BUSY_SPACING = Duration.ofMillis(3);

    private static final int MOST_TRIES = 3;

    private final Database database;
    private final Jdbi jdbi;
    private final Clock clock;
    private final WriterThread writer;
    private final Function<Throwable, StoreFailure> failures;
    private final BlockingQueue<PendingMove> moves = new LinkedBlockingQueue<>();
    private final BlockingQueue<PendingWrite<?>> writes = new LinkedBlockingQueue<>();
    private boolean closed;
    private Instant nextCommitAt = Instant.EPOCH;

    /** The one thread that commits, and the way to pause it. It completes the futures too, so chain nothing slow on them. */
    record WriterThread(Executor executor, Consumer<Duration> sleep) {}

    /** Any write other than a move. It is run again if its commit meets a deadlock. */
    interface Write<T> {
        T in(Transaction transaction) throws SQLException;
    }

    private record PendingMove(NewMove move, CompletableFuture<Boolean> outcome) {}

    private record PendingWrite<T>(Write<T> write, CompletableFuture<T> outcome) {
        /** Returns the callback to run once the transaction has committed. */
        Runnable run(Transaction transaction) throws SQLException {
            T result = write.in(transaction);
            return () -> outcome.complete(result);
        }
    }

    Committer(
            Database database,
            Jdbi jdbi,
            Clock clock,
            WriterThread writer,
            Function<Throwable, StoreFailure> failures) {
        this.database = database;
        this.jdbi = jdbi;
        this.clock = clock;
        this.writer = writer;
        this.failures = failures;
    }

    /** Completes after the commit, with whether the move was the next in its match and so was added. */
    CompletableFuture<Boolean> append(NewMove move) {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        return enqueue(moves, new PendingMove(move, outcome), outcome);
    }

    <T> CompletableFuture<T> submit(Write<T> write) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        return enqueue(writes, new PendingWrite<>(write, outcome), outcome);
    }

    /** Refuses further writes. Those already queued are still committed. */
    synchronized void close() {
        closed = true;
    }

    private synchronized <W, T> CompletableFuture<T> enqueue(Queue<W> queue, W pending, CompletableFuture<T> outcome) {
        if (closed) {
            return CompletableFuture.failedFuture(SqlFailures.closed());
        }
        queue.add(pending);
        writer.executor().execute(this::commitNextGroup);
        return outcome;
    }

    private void commitNextGroup() {
        if (moves.isEmpty() && writes.isEmpty()) {
            return;
        }
        Duration wait = Duration.between(clock.instant(), nextCommitAt);
        if (!wait.isNegative()) {
            // Capped, because the clock may have been set back.
            writer.sleep().accept(Comparators.min(wait, BUSY_SPACING));
        }
        List<PendingMove> someMoves = new ArrayList<>();
        List<PendingWrite<?>> someWrites = new ArrayList<>();
        moves.drainTo(someMoves, LARGEST_GROUP);
        writes.drainTo(someWrites, LARGEST_GROUP);
        nextCommitAt = someMoves.size() > 1 ? clock.instant().plus(BUSY_SPACING) : Instant.EPOCH;
        // Servers that lock rows in the same order seldom deadlock.
        someMoves.sort(Comparator.comparing(pending -> pending.move().header().id()));
        try {
            commitWithRetries(someWrites, someMoves).forEach(Runnable::run);
        } catch (SQLException | RuntimeException | OutOfMemoryError e) {
            StoreFailure failure = failures.apply(e);
            someWrites.forEach(pending -> pending.outcome().completeExceptionally(failure));
            someMoves.forEach(pending -> pending.outcome().completeExceptionally(failure));
        }
    }

    private List<Runnable> commitWithRetries(List<PendingWrite<?>> someWrites, List<PendingMove> someMoves)
            throws SQLException {
        for (int tries = 1; ; tries++) {
            try {
                return jdbi.inTransaction(
                        handle -> write(new Transaction(handle, clock.instant()), someWrites, someMoves));
            } catch (SQLException | JdbiException e) {
                if (tries == MOST_TRIES || !isDeadlock(e)) {
                    throw e;
                }
            }
        }
    }

    /** Returns the callbacks to run once the transaction has committed. */
    private List<Runnable> write(Transaction transaction, List<PendingWrite<?>> someWrites, List<PendingMove> someMoves)
            throws SQLException {
        List<Runnable> callbacks = new ArrayList<>();
        for (PendingWrite<?> pending : someWrites) {
            callbacks.add(pending.run(transaction));
        }
        Iterator<Boolean> added = transaction
                .append(Lists.transform(someMoves, PendingMove::move))
                .iterator();
        for (PendingMove pending : someMoves) {
            boolean result = added.next();
            callbacks.add(() -> pending.outcome().complete(result));
        }
        transaction.announceOn(database);
        return callbacks;
    }

    /** SQL states of class 40 mean that the database rolled the transaction back. */
    private static boolean isDeadlock(Exception failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql
                        && String.valueOf(sql.getSQLState()).startsWith("40"));
    }
}
