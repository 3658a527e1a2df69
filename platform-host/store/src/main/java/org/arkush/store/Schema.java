package org.arkush.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** Brings a database's tables up to date. */
final class Schema {
    static final String LATEST = "V2__hidden_changes_and_transfers.sql";

    private Schema() {}

    /** Flyway takes longer to start than all the rest, so it is run only when there may be something to do. */
    static boolean isCurrent(DataSource source) {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement();
                ResultSet last = statement.executeQuery(
                        "SELECT script, success FROM flyway_schema_history ORDER BY installed_rank DESC LIMIT 1")) {
            return last.next() && LATEST.equals(last.getString(1)) && last.getBoolean(2);
        } catch (SQLException noHistoryYet) {
            return false;
        }
    }

    /** With no pattern ignored, a schema from a newer release is refused and not written to. */
    static void migrate(DataSource source) {
        Flyway.configure()
                .dataSource(source)
                .locations("classpath:org/arkush/store/migrations")
                .ignoreMigrationPatterns(new String[0])
                .load()
                .migrate();
    }
}
