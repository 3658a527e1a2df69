package org.arkush.app;

import java.nio.file.Path;
import java.util.List;

/** Some files' names, dates and sizes, which is a cheap way to notice that one was added, changed or removed. */
public record Stamp(List<String> files) {
    public static Stamp of(List<Path> files) {
        return new Stamp(files.stream()
                .map(file -> file + " " + file.toFile().lastModified() + " "
                        + file.toFile().length())
                .toList());
    }
}
