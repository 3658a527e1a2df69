package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.arkush.core.storage.StoreFailure;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fault that no waiting will cure is not told as an outage. */
@Tag("postgres")
class UnfitDatabaseTest {
    private static PostgresServer postgres;

    @TempDir
    Path folder;

    @BeforeAll
    static void launch() throws IOException {
        postgres = PostgresServer.launch();
    }

    @AfterAll
    static void stop() throws IOException {
        postgres.close();
    }

    @Test
    void anotherProgramsTablesAreLeftAloneAndASchemaBesideThemServes() throws SQLException {
        String url = postgres.newDatabase();
        execute(url, "CREATE TABLE pupils (name TEXT); CREATE SCHEMA games");
        assertRefused(url, "store.foreign");

        try (HikariDataSource pool = open(url + "&currentSchema=games")) {
            assertThat(Schema.isCurrent(pool)).isTrue();
        }
        execute(url, "UPDATE games.flyway_schema_history SET script = 'V' || version || '__pupils.sql'");
        assertRefused(url + "&currentSchema=games", "store.foreign");
    }

    @Test
    void aMissingDatabaseUserOrRightIsNamed() throws SQLException {
        String url = postgres.newDatabase();
        String asGuest = url.replace("user=arkush", "user=guest");
        assertRefused(url.replace("?", "x?"), "store.missing");
        assertRefused(asGuest, "store.no-login");

        execute(url, "CREATE USER guest; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
        assertRefused(asGuest, "store.no-rights");
        open(url).close();
        assertRefused(asGuest, "store.no-rights");
        execute(url, "REVOKE USAGE ON SCHEMA public FROM PUBLIC");
        assertRefused(asGuest, "store.no-schema");
    }

    @Test
    void aNarrowEncodingIsRefusedUnlessSomethingIsStoredThereAndThenTheLettersThatItLacksAre() throws SQLException {
        String url = postgres.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
        assertRefused(url, "store.encoding");
        Flyway.configure()
                .dataSource(url, null, null)
                .locations("classpath:org/arkush/store/migrations")
                .target("3")
                .load()
                .migrate();
        assertRefused(url, "store.encoding");

        execute(
                url,
                "INSERT INTO profiles (visitor, name_key, name, colour, added_at) VALUES ('v', 'zoë', 'Zoë', 'red', 0)");
        open(url).close();
        assertThat(SqlFailures.from(catchThrowable(() -> execute(url, "SELECT 'Оля'"))))
                .hasMessageContaining("store.narrow");
    }

    private HikariDataSource open(String url) {
        return Database.open(url, folder.resolve("lock")).pool();
    }

    private void assertRefused(String url, String reason) {
        assertThatThrownBy(() -> open(url)).isInstanceOf(StoreFailure.class).hasMessageContaining(reason);
    }

    private static void execute(String url, String sql) {
        Jdbi.create(url).useHandle(handle -> handle.execute(sql));
    }
}
