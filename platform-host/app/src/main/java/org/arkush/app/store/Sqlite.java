package org.arkush.app.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.arkush.api.Refusal;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Opens an SQLite database and brings its schema up to date. */
final class Sqlite {
    static final String PREFIX = "jdbc:sqlite:";

    private static final int BUSY_MILLIS = 10_000;
    private static final int CONNECTIONS = 4;

    private Sqlite() {}

    static Jdbi open(String url, Path lockFile) {
        if (!url.startsWith(PREFIX)) {
            // The URL may hold a password, so it is not repeated.
            throw new Refusal("store.not-sqlite");
        }
        // Flyway has no lock on SQLite, and two processes may start at once.
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            HikariDataSource pool = pool(url);
            // Closing folds the write-ahead log in, so that a copy of the one file is then the whole database.
            Runtime.getRuntime().addShutdownHook(new Thread(pool::close));
            // With no pattern ignored, a schema from a newer release is refused and not written to.
            Flyway.configure()
                    .dataSource(pool)
                    .locations("classpath:org/arkush/app/store/migrations")
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
            return Jdbi.create(pool);
        } catch (IOException | RuntimeException e) {
            throw StoreFailure.from(e);
        }
    }

    private static HikariDataSource pool(String url) {
        SQLiteConfig durable = new SQLiteConfig();
        durable.setJournalMode(SQLiteConfig.JournalMode.WAL);
        durable.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        durable.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        durable.setBusyTimeout(BUSY_MILLIS);
        durable.enforceForeignKeys(true);
        SQLiteDataSource source = new SQLiteDataSource(durable);
        source.setUrl(url);
        HikariConfig pool = new HikariConfig();
        pool.setDataSource(source);
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setMinimumIdle(1);
        return new HikariDataSource(pool);
    }
}
