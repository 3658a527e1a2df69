package org.arkush.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.core.plugins.Scratch;

/** A database that lasts only as long as this process. */
record ScratchDatabase(Path folder) {
    static ScratchDatabase make() {
        try {
            return new ScratchDatabase(Files.createTempDirectory("arkush-dev"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String url() {
        return "jdbc:sqlite:" + folder.resolve("matches.db").toUri();
    }

    void delete() {
        Scratch.delete(folder);
    }
}
