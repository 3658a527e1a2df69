package org.arkush.store;

import com.google.common.base.Throwables;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.core.storage.StoreFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Turns a JDBC exception into a failure with a message for the player. */
final class SqlFailures {
    private static final Logger LOG = LoggerFactory.getLogger(SqlFailures.class);

    /** An outage fails every request, so at most one stack trace is logged in this time. */
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);

    private static final AtomicLong LAST_LOGGED = new AtomicLong(System.nanoTime() - LOG_INTERVAL.toNanos());
    private static final String POSTGRES_DISK_FULL = "53100";
    private static final Set<String> POSTGRES_DAMAGE = Set.of("XX001", "XX002");
    /** The message keys of permanent failures, by SQL state. */
    private static final Map<String, String> POSTGRES_PERMANENT = Map.of(
            "42501", "store.no-rights",
            "28000", "store.no-login",
            "28P01", "store.no-login",
            "08004", "store.no-login",
            "3D000", "store.missing",
            "22P05", "store.narrow");

    private static final Set<Integer> SQLITE_DAMAGE =
            Set.of(SQLiteErrorCode.SQLITE_CORRUPT.code, SQLiteErrorCode.SQLITE_NOTADB.code);

    private SqlFailures() {}

    static StoreFailure closed() {
        return new StoreFailure("store.closed");
    }

    static StoreFailure from(Throwable failure) {
        log(failure);
        if (isDamage(failure)) {
            return damaged();
        }
        List<Throwable> causes = Throwables.getCausalChain(failure);
        if (causes.stream().anyMatch(SqlFailures::isDiskFull)) {
            return new StoreFailure("store.full");
        }
        String key = causes.stream()
                .flatMap(cause -> cause instanceof SQLException sql
                        ? Stream.ofNullable(POSTGRES_PERMANENT.get(String.valueOf(sql.getSQLState())))
                        : Stream.empty())
                .findFirst()
                .orElse("store.failed");
        return new StoreFailure(
                key, Typed.tidy(String.valueOf(Throwables.getRootCause(failure).getMessage())));
    }

    static StoreFailure damaged() {
        return new StoreFailure("store.damaged");
    }

    static boolean isDamage(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SQLiteException sqlite
                        ? SQLITE_DAMAGE.contains(sqlite.getErrorCode())
                        : cause instanceof SQLException sql
                                && POSTGRES_DAMAGE.contains(String.valueOf(sql.getSQLState())));
    }

    static void log(Throwable failure) {
        long last = LAST_LOGGED.get();
        if (System.nanoTime() - last >= LOG_INTERVAL.toNanos() && LAST_LOGGED.compareAndSet(last, System.nanoTime())) {
            LOG.error("The database failed", failure);
        }
    }

    /** SQLite reports an exhausted quota as a failed write. */
    private static boolean isDiskFull(Throwable cause) {
        if (cause instanceof SQLiteException sqlite) {
            return sqlite.getResultCode() == SQLiteErrorCode.SQLITE_FULL
                    || sqlite.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_WRITE;
        }
        return cause instanceof SQLException sql && POSTGRES_DISK_FULL.equals(sql.getSQLState());
    }
}
