package org.arkush.store;

import java.util.List;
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
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Brings a database's tables up to date. */
final class Schema {
    /** The last migration, as Flyway names it in its history table. */
    static final String LATEST = "V10__push.sql";

    private static final String FIRST = "V1__matches_and_company.sql";

    private Schema() {}

    /** Lets a start skip Flyway, which would add about a fifth to the processor time of a short command. */
    static boolean isCurrent(DataSource source) {
        try (Handle handle = Jdbi.open(source)) {
            return handle.select(
                            "SELECT script, success FROM flyway_schema_history ORDER BY installed_rank DESC LIMIT 1")
                    .map((last, context) -> last.getBoolean("success")
                            && last.getString("script").equals(LATEST))
                    .findOne()
                    .orElse(false);
        } catch (JdbiException noHistoryYet) {
            return false;
        }
    }

    static FluentConfiguration migrations() {
        return Flyway.configure()
                .locations("classpath:org/arkush/store/migrations")
                .javaMigrations(new CompleteParticipants())
                .ignoreMigrationPatterns(new String[0]);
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
