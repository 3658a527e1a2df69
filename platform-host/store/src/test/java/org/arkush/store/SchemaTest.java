package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.flywaydb.core.api.MigrationVersion;
import org.junit.jupiter.api.Test;

class SchemaTest {
    @Test
    void theMigrationThatSparesFlywayItsRunIsTheLatest() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/org/arkush/store/migrations"))) {
            assertThat(files.map(file -> file.getFileName().toString())
                            .max(Comparator.comparing(
                                    name -> MigrationVersion.fromVersion(name.substring(1, name.indexOf("__"))))))
                    .contains(Schema.LATEST);
        }
    }
}
