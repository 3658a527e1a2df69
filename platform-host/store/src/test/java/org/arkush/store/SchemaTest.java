package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

class SchemaTest {
    /** Fails when a migration is added and {@link Schema#LATEST} is not updated. */
    @Test
    void aSchemaIsCurrentOnlyAfterTheLastMigration(@TempDir Path folder) {
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl(Sqlite.PREFIX + folder.resolve("matches.db"));
        assertThat(Schema.isCurrent(source)).isFalse();

        Schema.migrations().dataSource(source).target("4").load().migrate();
        assertThat(Schema.isCurrent(source)).isFalse();

        Schema.migrations().dataSource(source).load().migrate();
        assertThat(Schema.isCurrent(source)).isTrue();
    }
}
