package org.arkush.web.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @Test
    void itFollowsWhatABuildHoldsAndNotWhereItLies(@TempDir Path folder) throws IOException {
        String first = Fingerprint.of(Files.writeString(folder.resolve("web.jar"), "one"));

        assertThat(Fingerprint.of(Files.writeString(folder.resolve("copy.jar"), "one")))
                .isEqualTo(first);
        assertThat(Fingerprint.of(Files.writeString(folder.resolve("web.jar"), "two")))
                .isNotEqualTo(first);
    }
}
