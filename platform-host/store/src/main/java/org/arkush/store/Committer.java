package org.arkush.store;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.MoreExecutors;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Daemons;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Writes on one thread. Whatever arrives while a commit waits for the disk shares the next commit. */
final class Committer {
    private static final int LARGEST_GROUP = 256;
    private static final int MOST_TRIES = 3;
    /** When many matches move, a commit for nearly every move would keep the disk too busy to answer promptly. */
    private static final Duration BUSY_SPACING = Duration.ofMillis(3);

    private static final Duration LAST_WRITES = Duration.ofSeconds(10);

    private final Database database;
    private final Jdbi jdbi;
    private final Clock clock;
    private final Queue<Pending<Transaction.Append, Boolean>> moves = new ConcurrentLinkedQueue<>();
    private final Queue<Job<?>> jobs = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean roundAsked = new AtomicBoolean();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("commit"));
    /** What follows a move, such as drawing it for everybody, must not hold up the next commit. */
    private final Executor confirmers;

    private final Function<Throwable, StoreFailure> failures;

    private boolean closed;
    private long nextCommitDue = System.nanoTime();

    /** Any write but a move. */
    interface Write<T> {
        T in(Transaction transaction) throws SQLException;
    }

    private record Pending<W, T>(W write, CompletableFuture<T> outcome) {}

    private record Job<T>(Write<T> write, CompletableFuture<T> outcome) {
        /** Returns the way to confirm it. */
        Runnable run(Transaction transaction) throws SQLException {
            T result = write.in(transaction);
            return () -> outcome.complete(result);
        }
    }

    Committer(
            Database database,
            Jdbi jdbi,
            Clock clock,
            Executor confirmers,
            Function<Throwable, StoreFailure> failures) {
        this.failures = failures;
        this.database = database;
        this.jdbi = jdbi;
        this.clock = clock;
        this.confirmers = confirmers;
    }

    CompletableFuture<Boolean> append(Transaction.Append move) {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        return enqueue(moves, new Pending<>(move, outcome), outcome);
    }

    <T> CompletableFuture<T> submit(Write<T> write) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        return enqueue(jobs, new Job<>(write, outcome), outcome);
    }

    void close() {
        synchronized (this) {
            closed = true;
        }
        MoreExecutors.shutdownAndAwaitTermination(writer, LAST_WRITES);
    }

    private synchronized <W, T> CompletableFuture<T> enqueue(Queue<W> queue, W write, CompletableFuture<T> outcome) {
        if (closed) {
            return CompletableFuture.failedFuture(SqlFailures.closed());
        }
        queue.add(write);
        if (roundAsked.compareAndSet(false, true)) {
            writer.execute(this::commitAll);
        }
        return outcome;
    }

    private void commitAll() {
        roundAsked.set(false);
        while (!moves.isEmpty() || !jobs.isEmpty()) {
            LockSupport.parkNanos(nextCommitDue - System.nanoTime());
            List<Pending<Transaction.Append, Boolean>> someMoves = someOf(moves);
            nextCommitDue = System.nanoTime() + (someMoves.size() > 1 ? BUSY_SPACING.toNanos() : 0);
            commit(someOf(jobs), someMoves);
        }
    }

    private void commit(List<Job<?>> someJobs, List<Pending<Transaction.Append, Boolean>> someMoves) {
        // Servers that lock rows in one order seldom deadlock.
        someMoves.sort(Comparator.comparing(move -> move.write().header().id()));
        try {
            withRetries(someJobs, someMoves).forEach(confirmers::execute);
        } catch (SQLException | RuntimeException | OutOfMemoryError e) {
            StoreFailure failure = failures.apply(e);
            Stream.concat(
                            someJobs.stream().map(Job::outcome),
                            someMoves.stream().map(Pending::outcome))
                    .forEach(outcome -> confirmers.execute(() -> outcome.completeExceptionally(failure)));
        }
    }

    private List<Runnable> withRetries(List<Job<?>> someJobs, List<Pending<Transaction.Append, Boolean>> someMoves)
            throws SQLException {
        for (int tries = 1; ; tries++) {
            try {
                return jdbi.inTransaction(
                        handle -> write(new Transaction(handle, clock.instant()), someJobs, someMoves));
            } catch (SQLException | JdbiException e) {
                if (tries == MOST_TRIES || !isDeadlock(e)) {
                    throw e;
                }
            }
        }
    }

    private List<Runnable> write(
            Transaction transaction, List<Job<?>> someJobs, List<Pending<Transaction.Append, Boolean>> someMoves)
            throws SQLException {
        List<Runnable> confirmations = new ArrayList<>();
        for (Job<?> job : someJobs) {
            confirmations.add(job.run(transaction));
        }
        Iterator<Boolean> added =
                transaction.append(Lists.transform(someMoves, Pending::write)).iterator();
        for (Pending<Transaction.Append, Boolean> move : someMoves) {
            boolean result = added.next();
            confirmations.add(() -> move.outcome().complete(result));
        }
        confirmations.add(transaction.announceOn(database));
        return confirmations;
    }

    private static boolean isDeadlock(Exception failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql
                        && String.valueOf(sql.getSQLState()).startsWith("40"));
    }

    private static <T> List<T> someOf(Queue<T> queue) {
        List<T> some = new ArrayList<>();
        while (some.size() < LARGEST_GROUP && !queue.isEmpty()) {
            some.add(queue.remove());
        }
        return some;
    }
}
