package org.arkush.store;

import java.time.Clock;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The way to the database. It connects at its first use, so that a server can start meanwhile. */
final class Connections {
    private final Supplier<Database> opener;
    private final Clock clock;
    private final Executor confirmers;
    private volatile @Nullable Connected connected;
    private volatile boolean closed;
    private volatile boolean damaged;

    private record Connected(Database database, Jdbi jdbi, Committer committer) {}

    Connections(Supplier<Database> opener, Clock clock, Executor confirmers) {
        this.opener = opener;
        this.clock = clock;
        this.confirmers = confirmers;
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

    /** Damage lies in some pages and not in others, so once it has been met it is remembered. */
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

    /** Closing SQLite folds its write-ahead log in, so that a copy of the one file is then the whole database. */
    synchronized void close() {
        closed = true;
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
            if (closed) {
                throw SqlFailures.closed();
            }
            Database database = opener.get();
            Jdbi jdbi = Jdbi.create(database.pool());
            connected = new Connected(database, jdbi, new Committer(database, jdbi, clock, confirmers, this::failure));
        }
        return connected;
    }
}
