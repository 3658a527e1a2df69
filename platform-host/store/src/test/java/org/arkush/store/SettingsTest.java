package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each database is asked for, beyond its defaults. */
class SettingsTest {
    @Test
    void sqliteSyncsThroughToTheDrive(@TempDir Path folder) {
        try (HikariDataSource pool = Database.open("jdbc:sqlite:" + folder.resolve("a.db"), folder.resolve("lock"))
                .pool()) {
            assertThat(Jdbi.create(pool)
                            .<Integer, RuntimeException>withHandle(handle -> handle.select("PRAGMA fullfsync")
                                    .mapTo(Integer.class)
                                    .one()))
                    .isOne();
        }
    }

    @Test
    @Tag("postgres")
    void onPostgresASilentWriterLosesItsLocks() throws Exception {
        try (PostgresServer postgres = PostgresServer.launch();
                HikariDataSource pool = Postgres.open(postgres.newDatabase()).pool();
                Connection silent = pool.getConnection()) {
            silent.setAutoCommit(false);
            silent.createStatement().execute("LOCK TABLE standings");
            assertThat(Jdbi.create(pool)
                            .<Integer, RuntimeException>withHandle(handle -> handle.execute("DELETE FROM standings")))
                    .isZero();
            assertThatThrownBy(silent::commit).isInstanceOf(SQLException.class);
        }
    }
}
