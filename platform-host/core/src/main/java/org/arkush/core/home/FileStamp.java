package org.arkush.core.home;

import java.nio.file.Path;
import java.util.List;

/** Some files' names, dates and sizes, which is a cheap way to notice that one was added, changed or removed. */
public record FileStamp(List<String> files) {
    public static FileStamp of(List<Path> files) {
        return new FileStamp(files.stream()
                .map(file -> file + " " + file.toFile().lastModified() + " "
                        + file.toFile().length())
                .toList());
    }
}
