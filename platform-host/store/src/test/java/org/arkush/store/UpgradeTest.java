package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeTest {
    private static final Path RELEASED = Path.of("../../distribution/promises/1.0.0/database/matches.db");

    @TempDir
    Path folder;

    private Path database;
    private Path backup;

    @BeforeEach
    void takeTheFirstReleasesDatabase() throws IOException {
        database = Files.copy(
                RELEASED, Files.createDirectory(folder.resolve("Мої ігри")).resolve("matches.db"));
        backup = database.resolveSibling("matches.db.schema-1");
    }

    @Test
    void itIsCopiedAsItWasBeforeItIsUpgraded() {
        Map<String, List<Map<String, Object>>> before = rowsIn(database);

        open();

        assertThat(versionOf(database)).isNotEqualTo("1");
        assertThat(versionOf(backup)).isEqualTo("1");
        assertThat(rowsIn(backup)).isEqualTo(before);
        assertThat(before.get("moves")).isNotEmpty();
    }

    @Test
    void aBackupThatWasRestoredAndPlayedOnIsBackedUpAgain() throws IOException {
        Files.writeString(backup, "from the first upgrade");

        open();

        assertThat(versionOf(backup)).isEqualTo("1");
    }

    @Test
    void withNoWayToWriteTheCopyNothingIsChanged() throws IOException {
        Files.createDirectories(backup.resolve("in the way"));

        assertThatThrownBy(this::open).hasMessageContainingAll("store.not-upgraded", "matches.db.schema-1");

        assertThat(versionOf(database)).isEqualTo("1");
    }

    @Test
    void aNewDatabaseIsNotCopied() throws IOException {
        Files.delete(database);

        open();
        open();

        assertThat(database.getParent().toFile().list()).containsExactly("matches.db");
    }

    private void open() {
        Database.open(Sqlite.PREFIX + database.toUri(), folder.resolve("lock"))
                .pool()
                .close();
    }

    private static String versionOf(Path file) {
        return at(file).withHandle(handle -> handle.select("SELECT max(version) FROM flyway_schema_history")
                .mapTo(String.class)
                .one());
    }

    private static Map<String, List<Map<String, Object>>> rowsIn(Path file) {
        return at(file).withHandle(handle -> Maps.toMap(
                ReleasedDatabase.tablesIn(handle),
                table -> handle.select("SELECT * FROM " + table + " ORDER BY 1, 2")
                        .mapToMap()
                        .list()));
    }

    private static Jdbi at(Path file) {
        return Jdbi.create(Sqlite.PREFIX + file.toUri());
    }
}
