package org.arkush.store;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.arkush.api.Refusal;
import org.arkush.core.storage.DatabaseCopies;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteDataSource;

/** Copies of an SQLite database. */
record SqlDatabaseCopies(Connections connections) implements DatabaseCopies {
    @Inject
    SqlDatabaseCopies {}

    @Override
    public boolean canWrite() {
        return connections.database() instanceof Sqlite;
    }

    @Override
    public void write(Path file) {
        if (!(connections.database() instanceof Sqlite sqlite)) {
            throw new Refusal("backup.use-pg-dump");
        }
        try {
            sqlite.copyTo(file);
        } catch (SQLException | IOException e) {
            throw new Refusal("backup.failed", file.toString(), e.toString());
        }
    }

    @Override
    public void makeUsable(Path file) {
        SQLiteDataSource copy = new SQLiteDataSource();
        copy.setUrl(Sqlite.PREFIX + file.toUri());
        try {
            if (!Jdbi.create(copy).withHandle(SqlDatabaseCopies::isWhole)) {
                throw new Refusal("restore.bad-database");
            }
            Schema.migrate(copy, version -> {});
        } catch (JdbiException | FlywayException unreadable) {
            throw new Refusal("restore.bad-database");
        }
    }

    /** SQLite takes an empty file for a sound database, so the tables are looked for too. */
    private static boolean isWhole(Handle handle) {
        return handle.select("PRAGMA integrity_check(1)")
                        .mapTo(String.class)
                        .first()
                        .equals("ok")
                && handle.select("SELECT count(*) FROM flyway_schema_history")
                                .mapTo(Integer.class)
                                .one()
                        > 0;
    }
}
