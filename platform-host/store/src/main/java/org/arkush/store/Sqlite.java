package org.arkush.store;

import com.google.common.util.concurrent.Uninterruptibles;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.StoreFailure;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A database in one file, which one server shares with the commands on its machine. */
record Sqlite(HikariDataSource pool) implements Database {
    static final String PREFIX = "jdbc:sqlite:";

    private static final int BUSY_MILLIS = 10_000;
    private static final int CONNECTIONS = 4;
    /** How soon a move made in a terminal shows in the browser. */
    private static final Duration POLL_INTERVAL = Duration.ofMillis(400);

    static Sqlite open(String url, Path lockFile) throws IOException {
        // Neither Flyway nor the switch to a write-ahead log waits for another process that starts at the same time.
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            Sqlite database = new Sqlite(pool(url));
            try {
                if (!Schema.isCurrent(database.pool)) {
                    Schema.migrate(database.pool, database::backUpSchema);
                }
            } catch (RuntimeException e) {
                database.pool.close();
                throw e;
            }
            return database;
        }
    }

    /** Replaces any copy left by an earlier attempt, since the database holds everything that such a copy does. */
    private void backUpSchema(String version) {
        String own = Jdbi.create(pool)
                .withHandle(handle -> handle.select("SELECT file FROM pragma_database_list WHERE name = 'main'")
                        .mapTo(String.class)
                        .one());
        Path copy = Path.of(own + ".schema-" + version);
        try {
            copyTo(copy, StandardCopyOption.ATOMIC_MOVE);
        } catch (SQLException | IOException e) {
            throw new StoreFailure("store.not-upgraded", copy.toString(), e.toString());
        }
    }

    private static HikariDataSource pool(String url) {
        SQLiteConfig durable = new SQLiteConfig();
        durable.setJournalMode(SQLiteConfig.JournalMode.WAL);
        durable.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        durable.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        durable.setBusyTimeout(BUSY_MILLIS);
        durable.enforceForeignKeys(true);
        durable.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(durable);
        source.setUrl(url);
        HikariConfig pool = new HikariConfig();
        pool.setDataSource(source);
        // On macOS a plain sync leaves the commit in the drive's own cache. The driver's setter misspells the pragma.
        pool.setConnectionInitSql("PRAGMA fullfsync = ON");
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setMinimumIdle(1);
        return new HikariDataSource(pool);
    }

    @Override
    public void announce(Handle transaction, List<MatchNews> changes, List<String> lines) {
        // SQLite has no notifications, so listeners poll instead.
    }

    @Override
    public boolean carriesBroadcasts() {
        return false;
    }

    /** Polls by timestamp. Writers commit one at a time on one machine, so a new change is never older than the last. */
    @Override
    public void listen(NewsChannel.Listener listener) throws SQLException {
        long since = System.currentTimeMillis() - BUSY_MILLIS;
        while (!pool.isClosed()) {
            try (Connection connection = pool.getConnection();
                    PreparedStatement query = connection.prepareStatement("""
                            SELECT match_id, move_count, revision, changed_at FROM standings
                            WHERE finished IN (0, 1) AND changed_at >= ?1
                            UNION ALL SELECT match_id, NULL, NULL, deleted_at FROM deletions WHERE deleted_at >= ?1""")) {
                since = Math.min(since, System.currentTimeMillis() - POLL_INTERVAL.toMillis());
                query.setLong(1, since);
                try (ResultSet row = query.executeQuery()) {
                    while (row.next()) {
                        listener.changed(
                                row.getObject(2) == null
                                        ? MatchNews.ofDeletion(row.getString(1))
                                        : new MatchNews(row.getString(1), row.getInt(2), row.getInt(3)));
                        since = Math.max(since, row.getLong(4));
                    }
                }
            }
            Uninterruptibles.sleepUninterruptibly(POLL_INTERVAL);
        }
    }

    /** Writes to a temporary file first, so that the named file is never a partial copy. */
    void copyTo(Path file, CopyOption... naming) throws SQLException, IOException {
        Path draft = Files.createTempFile(file.getParent(), ".backup", ".tmp");
        try (Connection connection = pool.getConnection();
                PreparedStatement copy = connection.prepareStatement("VACUUM INTO ?")) {
            copy.setString(1, draft.toString());
            copy.execute();
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, file, naming);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
