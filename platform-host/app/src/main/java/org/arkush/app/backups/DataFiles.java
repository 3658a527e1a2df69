package org.arkush.app.backups;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.core.home.Home;

/** Which of the data folder's files a backup deals with, and how they are copied. */
record DataFiles(Home home) {
    /** Whether this is, or lies in, something that is neither backed up nor replaced. */
    boolean isLeftAlone(Path path) {
        return Stream.of(
                        home.logs(), home.backups(), home.useLock(), home.root().resolve("lost+found"))
                .anyMatch(path::startsWith);
    }

    /** The database, with the files that SQLite keeps beside it. */
    boolean isOfDatabase(Path path) {
        return Stream.of("", "-wal", "-shm", "-journal")
                .anyMatch(ending -> path.equals(Path.of(home.database() + ending)));
    }

    /** Opening a lock's file would free this process's lock, and a plain copy of an open database is not whole. */
    boolean isCopiedAsItIs(Path path) {
        String name = String.valueOf(path.getFileName());
        boolean openDatabase = name.endsWith("-wal") || name.endsWith("-shm") || Files.exists(Path.of(path + "-wal"));
        return !isLeftAlone(path) && !isOfDatabase(path) && !openDatabase && !name.endsWith(".lock");
    }

    /** Copies a folder's wanted contents, with their modes. A link is copied as what it points to. */
    static void copy(Path from, Path to, Predicate<Path> wanted) throws IOException {
        Files.createDirectories(to);
        for (Path path : list(from, wanted)) {
            Path target = to.resolve(from.relativize(path));
            try {
                if (Files.isDirectory(path)) {
                    copy(path, target, wanted);
                } else if (Files.isRegularFile(path)) {
                    Files.copy(path, target, COPY_ATTRIBUTES);
                }
            } catch (NoSuchFileException gone) {
                // It was a draft, which has since been renamed.
            }
        }
    }

    static List<Path> list(Path folder, Predicate<Path> wanted) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(wanted).sorted().toList();
        }
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Returns once the file is on the disk. */
    static void flush(Path file) throws IOException {
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }
}
