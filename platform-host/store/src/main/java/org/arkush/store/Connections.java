package org.arkush.store;

import com.google.common.util.concurrent.MoreExecutors;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Outcomes;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** Gives access to the database. It connects at its first use, so that a server need not wait for it to start. */
final class Connections {
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(10);

    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("commit"));
    private final Supplier<Database> opener;
    private final Clock clock;
    private volatile @Nullable Connected connected;
    private volatile boolean closed;
    private volatile boolean damaged;

    private record Connected(Database database, Jdbi jdbi, Committer committer) {}

    Connections(Supplier<Database> opener, Clock clock) {
        this.opener = opener;
        this.clock = clock;
    }

    Database database() {
        return connected().database();
    }

    Committer committer() {
        return connected().committer();
    }

    <T> T write(Committer.Write<T> write) {
        return Outcomes.await(committer().submit(write));
    }

    <T> T read(HandleCallback<T, RuntimeException> work) {
        try {
            return connected().jdbi().withHandle(work);
        } catch (JdbiException e) {
            throw closed ? SqlFailures.closed() : failure(e);
        }
    }

    /** Corruption fails only the queries that read a damaged page, so the first sign of it is remembered. */
    void requireUndamaged() {
        if (damaged) {
            throw SqlFailures.damaged();
        }
    }

    private StoreFailure failure(Throwable cause) {
        if (SqlFailures.isDamage(cause)) {
            damaged = true;
        }
        return SqlFailures.from(cause);
    }

    boolean isClosed() {
        return closed;
    }

    /** Commits the queued writes. SQLite then checkpoints its write-ahead log, which leaves the database in one file. */
    synchronized void close() {
        closed = true;
        Connected last = connected;
        if (last != null) {
            last.committer().close();
            MoreExecutors.shutdownAndAwaitTermination(writer, CLOSE_TIMEOUT);
            last.database().pool().close();
        }
    }

    private Connected connected() {
        Connected known = connected;
        return known == null ? connect() : known;
    }

    private synchronized Connected connect() {
        if (connected == null) {
            if (closed) {
                throw SqlFailures.closed();
            }
            Database database = opener.get();
            Jdbi jdbi = Jdbi.create(database.pool());
            Committer.WriterThread thread =
                    new Committer.WriterThread(writer, time -> LockSupport.parkNanos(time.toNanos()));
            connected = new Connected(database, jdbi, new Committer(database, jdbi, clock, thread, this::failure));
        }
        return connected;
    }
}
