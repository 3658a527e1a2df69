package org.arkush.app.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.arkush.api.Refusal;
import org.jdbi.v3.core.Handle;

/** All that differs between the kinds of database. */
interface Database {
    HikariDataSource pool();

    /** Tells the listening servers of these changes and lines, as the transaction commits. */
    void announce(Handle transaction, List<News.Change> changes, List<String> gossip);

    /** Whether several servers may share it, and so have something to tell each other. */
    boolean carriesGossip();

    /** Passes the news on until the thread is interrupted or the connection fails. */
    void relay(News listener) throws SQLException, InterruptedException;

    void backUp(Path file) throws SQLException, IOException;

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
            throw StoreFailure.from(e);
        }
        // The URL may hold a password, so it is not repeated.
        throw new Refusal("store.unknown-url");
    }
}
