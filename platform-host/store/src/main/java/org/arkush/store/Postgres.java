package org.arkush.store;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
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
    /** A notification holds at most 8,000 bytes, and each line is shorter than 80. */
    private static final int LINES_PER_NOTIFICATION = 100;

    private static final int CONNECTIONS = 8;
    /** While the database is down, this is how long a player waits to be told so. */
    private static final Duration CONNECTION_TIMEOUT = Duration.ofSeconds(2);

    private static final int SOCKET_TIMEOUT_SECONDS = 30;

    /**
     * Commits are synchronous even if the database's default is not, so a confirmed move is on disk. The two timeouts
     * make a server that hangs in mid-commit lose its locks before other servers give up waiting for them.
     */
    private static final String SETTINGS = """
        SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
        SET idle_in_transaction_session_timeout = '3s';
        SET lock_timeout = '5s'""";

    /** The encodings that can hold any text. SQL_ASCII stores bytes unchanged. */
    private static final Set<String> WIDE_ENCODINGS = Set.of("UTF8", "SQL_ASCII");

    static Postgres open(String url) {
        if (org.postgresql.Driver.parseURL(url, null) == null) {
            throw new Refusal("store.unknown-url");
        }
        HikariConfig config = new HikariConfig();
        config.setDriverClassName(org.postgresql.Driver.class.getName());
        config.setJdbcUrl(url);
        config.addDataSourceProperty("ApplicationName", "arkush");
        config.addDataSourceProperty("socketTimeout", Integer.toString(SOCKET_TIMEOUT_SECONDS));
        config.setConnectionInitSql(SETTINGS);
        config.setConnectionTimeout(CONNECTION_TIMEOUT.toMillis());
        config.setValidationTimeout(CONNECTION_TIMEOUT.toMillis() / 2);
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
            // Flyway holds its lock in an idle transaction, which the pool's timeouts would end.
            PGSimpleDataSource unpooled = new PGSimpleDataSource();
            unpooled.setUrl(url);
            Schema.migrate(unpooled, version -> LOG.info("Upgrading the database from schema {}", version));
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
        // A database that an earlier release has filled only gets a warning, so its matches still open.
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
    public void announce(Handle transaction, List<MatchNews> changes, List<String> lines) {
        send(
                transaction,
                CHANGES,
                Lists.transform(changes, each -> each.matchId() + " " + each.moves() + " " + each.revision()));
        send(transaction, BROADCASTS, lines);
    }

    private static void send(Handle transaction, String channel, List<String> lines) {
        Lists.partition(lines, LINES_PER_NOTIFICATION)
                .forEach(some -> transaction.execute("SELECT pg_notify(?, ?)", channel, String.join("\n", some)));
    }

    @Override
    public boolean carriesBroadcasts() {
        return true;
    }

    @Override
    public void listen(NewsChannel.Listener listener) throws SQLException {
        try (Connection connection = DriverManager.getConnection(pool.getJdbcUrl(), pool.getDataSourceProperties());
                Statement statement = connection.createStatement()) {
            statement.execute("LISTEN " + CHANGES + "; LISTEN " + BROADCASTS);
            listener.reconnected();
            while (!pool.isClosed()) {
                PGNotification[] received =
                        connection.unwrap(PGConnection.class).getNotifications((int) CONNECTION_TIMEOUT.toMillis());
                for (PGNotification each : received) {
                    each.getParameter().lines().forEach(line -> dispatch(each.getName(), line, listener));
                }
                if (received.length == 0) {
                    // A dead connection is silent too, and only a query detects it.
                    statement.execute("SELECT 1");
                }
            }
        }
    }

    private static void dispatch(String channel, String line, NewsChannel.Listener listener) {
        if (channel.equals(BROADCASTS)) {
            listener.received(line);
        } else {
            List<String> fields = Splitter.on(' ').splitToList(line);
            listener.changed(
                    new MatchNews(fields.get(0), Integer.parseInt(fields.get(1)), Integer.parseInt(fields.get(2))));
        }
    }
}
