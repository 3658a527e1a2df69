package org.arkush.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.arkush.core.storage.StoreFailure;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Brings a database's tables up to date. */
final class Schema {
    /** The last migration, as Flyway names it in its history table. */
    static final String LATEST = CompleteParticipants.class.getName();

    private static final String FIRST = "V1__matches_and_company.sql";

    private Schema() {}

    /** Lets a start skip Flyway, which would add about a fifth to the processor time of a short command. */
    static boolean isCurrent(DataSource source) {
        return lastApplied(source).filter(LATEST::equals).isPresent();
    }

    static FluentConfiguration migrations() {
        return Flyway.configure()
                .locations("classpath:org/arkush/store/migrations")
                .javaMigrations(new CompleteParticipants())
                .ignoreMigrationPatterns(new String[0]);
    }

    /** Empty for a database that has no tables yet. */
    private static Optional<String> lastApplied(DataSource source) {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement();
                ResultSet last = statement.executeQuery(
                        "SELECT script, success FROM flyway_schema_history ORDER BY installed_rank DESC LIMIT 1")) {
            return last.next() && last.getBoolean(2) ? Optional.of(last.getString(1)) : Optional.empty();
        } catch (SQLException noHistoryYet) {
            return Optional.empty();
        }
    }

    /**
     * A schema of another program, or from a newer release, is refused and not written to.
     *
     * @param beforeUpgrading is told the version of an older schema that is about to be changed
     */
    static void migrate(DataSource source, Consumer<String> beforeUpgrading) {
        Flyway flyway = migrations().dataSource(source).load();
        MigrationInfoService known = flyway.info();
        List<String> scripts = Stream.of(known.applied())
                .filter(step -> !step.getType().isSynthetic())
                .map(MigrationInfo::getScript)
                .toList();
        if (!scripts.isEmpty() && !scripts.contains(FIRST)) {
            throw new StoreFailure("store.foreign");
        }
        if (Stream.of(known.applied()).anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new StoreFailure("store.newer");
        }
        if (known.current() != null && known.pending().length > 0) {
            beforeUpgrading.accept(known.current().getVersion().getVersion());
        }
        try {
            flyway.migrate();
        } catch (FlywayException e) {
            if (e.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
                throw new StoreFailure("store.foreign");
            }
            throw e;
        }
    }
}
