package org.arkush.store;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.arkush.api.Refusal;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.StoreFailure;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A database that any number of servers share. They wake one another with LISTEN and NOTIFY. */
record Postgres(HikariDataSource pool) implements Database {
    static final String PREFIX = "jdbc:postgresql:";

    private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);
    private static final String CHANGES = "arkush_changes";
    private static final String BROADCASTS = "arkush_gossip";
    /** A payload may have 8,000 bytes, and no line has 80. */
    private static final int LINES_AT_ONCE = 100;

    private static final int CONNECTIONS = 8;
    /** While the database is down, this is how long a player waits to be told so. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final int SILENT_SECONDS = 30;

    /**
     * A confirmed move must be on disk whatever the database's default is; a stricter default stands. And a server that
     * goes silent in mid-commit must lose its locks before the others tire of waiting for them.
     */
    private static final String SETTINGS = """
        SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
        SET idle_in_transaction_session_timeout = '3s';
        SET lock_timeout = '5s'""";

    /** The second passes bytes through as they are. */
    private static final Set<String> WIDE_ENCODINGS = Set.of("UTF8", "SQL_ASCII");

    static Postgres open(String url) {
        if (org.postgresql.Driver.parseURL(url, null) == null) {
            throw new Refusal("store.unknown-url");
        }
        HikariConfig config = new HikariConfig();
        config.setDriverClassName(org.postgresql.Driver.class.getName());
        config.setJdbcUrl(url);
        config.addDataSourceProperty("ApplicationName", "arkush");
        config.addDataSourceProperty("socketTimeout", Integer.toString(SILENT_SECONDS));
        config.setConnectionInitSql(SETTINGS);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        HikariDataSource pool = new HikariDataSource(config);
        try {
            prepare(pool, url);
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
        return new Postgres(pool);
    }

    private static void prepare(DataSource pool, String url) {
        Jdbi.create(pool).useHandle(Postgres::requireUsable);
        if (!Schema.isCurrent(pool)) {
            // Not the pool's, since Flyway holds its lock in a transaction that stays idle while it works.
            PGSimpleDataSource patient = new PGSimpleDataSource();
            patient.setUrl(url);
            Schema.migrate(patient, version -> LOG.info("Upgrading the database from schema {}", version));
        }
    }

    private static void requireUsable(Handle handle) {
        if (handle.select("SELECT current_schema()")
                .mapTo(String.class)
                .findOne()
                .isEmpty()) {
            throw new StoreFailure("store.no-schema");
        }
        String encoding =
                handle.select("SHOW server_encoding").mapTo(String.class).one();
        if (WIDE_ENCODINGS.contains(encoding)) {
            return;
        }
        // What an earlier release stored there must keep opening.
        if (!hasRows(handle, "matches") && !hasRows(handle, "profiles")) {
            throw new StoreFailure("store.encoding", encoding);
        }
        LOG.warn("The database's encoding is {}, which may refuse Cyrillic. Restore it into one with UTF8", encoding);
    }

    private static boolean hasRows(Handle handle, String table) {
        return handle.select("SELECT to_regclass(?) IS NOT NULL", table)
                        .mapTo(boolean.class)
                        .one()
                && handle.select("SELECT EXISTS (SELECT FROM " + table + ")")
                        .mapTo(boolean.class)
                        .one();
    }

    @Override
    public Runnable announce(Handle transaction, List<MatchNews> changes, List<String> lines) {
        send(
                transaction,
                CHANGES,
                Lists.transform(changes, each -> each.matchId() + " " + each.moves() + " " + each.revision()));
        send(transaction, BROADCASTS, lines);
        return () -> {};
    }

    private static void send(Handle transaction, String channel, List<String> lines) {
        Lists.partition(lines, LINES_AT_ONCE)
                .forEach(some -> transaction.execute("SELECT pg_notify(?, ?)", channel, String.join("\n", some)));
    }

    @Override
    public boolean carriesBroadcasts() {
        return true;
    }

    @Override
    public void relay(NewsChannel.Listener listener) throws SQLException {
        try (Connection connection = DriverManager.getConnection(pool.getJdbcUrl(), pool.getDataSourceProperties());
                Statement statement = connection.createStatement()) {
            statement.execute("LISTEN " + CHANGES + "; LISTEN " + BROADCASTS);
            listener.interrupted();
            while (!pool.isClosed()) {
                PGNotification[] heard =
                        connection.unwrap(PGConnection.class).getNotifications((int) PATIENCE.toMillis());
                for (PGNotification each : heard) {
                    each.getParameter().lines().forEach(line -> pass(each.getName(), line, listener));
                }
                if (heard.length == 0) {
                    // Silence may also be a connection that died without a word.
                    statement.execute("SELECT 1");
                }
            }
        }
    }

    private static void pass(String channel, String line, NewsChannel.Listener listener) {
        if (channel.equals(BROADCASTS)) {
            listener.overheard(line);
        } else {
            List<String> fields = Splitter.on(' ').splitToList(line);
            listener.changed(
                    new MatchNews(fields.get(0), Integer.parseInt(fields.get(1)), Integer.parseInt(fields.get(2))));
        }
    }

    @Override
    public void backUp(Path file) {
        throw new Refusal("backup.use-pg-dump");
    }
}
