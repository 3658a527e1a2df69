package org.arkush.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.NewsChannel;
import org.jdbi.v3.core.Handle;

/** All that differs between the kinds of database. */
interface Database {
    HikariDataSource pool();

    /** Notifies other servers of these changes and broadcast lines when the transaction commits. */
    void announce(Handle transaction, List<MatchNews> changes, List<String> lines);

    /** Whether several servers may share this database, and so need to send each other broadcasts. */
    boolean carriesBroadcasts();

    /** Reports changes to the listener, and blocks until the pool is closed or the connection fails. */
    void listen(NewsChannel.Listener listener) throws SQLException;

    /** Opens the database at a JDBC URL, and brings its schema up to date. */
    static Database open(String url, Path lockFile) {
        try {
            if (url.startsWith(Sqlite.PREFIX)) {
                return Sqlite.open(url, lockFile);
            } else if (url.startsWith(Postgres.PREFIX)) {
                return Postgres.open(url);
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw SqlFailures.from(e);
        }
        // The URL may hold a password, so it is not repeated.
        throw new Refusal("store.unknown-url");
    }
}
