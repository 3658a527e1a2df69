package org.arkush.app.logs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class LogsTest {
    @Test
    void theLogRollsOverInAFolderWhoseNameLooksLikeAPattern(@TempDir Path scratch) throws IOException {
        Path log = scratch.resolve("100% (%i)/arkush.log");
        Files.createDirectories(log.getParent());
        for (String name : List.of(".1", ".2")) {
            Files.writeString(Path.of(log + name), name);
        }
        Files.write(log, new byte[6 << 20]);

        Logs.configure(log, false);
        LoggerFactory.getLogger(LogsTest.class).warn("Fresh");

        assertThat(log).content().endsWith("Fresh\n").hasLineCount(1);
        assertThat(Path.of(log + ".1")).hasSize(6 << 20);
        assertThat(Path.of(log + ".2")).hasContent(".1");
    }
}
