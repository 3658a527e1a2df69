package org.arkush.engine.plugins;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.arkush.engine.words.TextFile;

/**
 * Whether a plugin gives an id up to the user's own of the same name. A later release may bundle an id that somebody
 * has long been using, so a bundled plugin gives up all but those that were bundled from the first.
 */
public record Precedence(boolean bundled, Set<String> reserved) {
    public static final Precedence INSTALLED = new Precedence(false, Set.of());

    /** This file is in the bundled jars' folder, and so also marks the jars there as bundled. */
    private static final String RESERVED_IDS = "reserved-ids.txt";

    private static final int MOST_BYTES = 64 * 1024;

    static Precedence inFolder(Path folder) {
        Path list = folder.resolve(RESERVED_IDS);
        if (!Files.exists(list)) {
            return INSTALLED;
        }
        return new Precedence(
                true,
                TextFile.read(list, MOST_BYTES)
                        .text()
                        .lines()
                        .filter(line -> !line.startsWith("#"))
                        .collect(toSet()));
    }

    public boolean givesUp(String id) {
        return bundled && !reserved.contains(id);
    }
}
