package org.arkush.core.plugins;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arkush.api.Typed;
import org.arkush.engine.words.TextFile;

/** A small file with one item a line, which may be missing or edited by hand. */
public final class ListFile {
    private static final int MOST_BYTES = 64 * 1024;

    private ListFile() {}

    /** Its lines, without blank ones and comments. */
    public static List<String> read(Path file) {
        if (!Files.exists(file)) {
            return List.of();
        }
        return TextFile.read(file, MOST_BYTES)
                .text()
                .lines()
                .map(Typed::tidy)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
