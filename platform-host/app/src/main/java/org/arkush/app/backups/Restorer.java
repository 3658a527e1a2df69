package org.arkush.app.backups;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import jakarta.inject.Inject;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.arkush.api.Refusal;
import org.arkush.app.backups.Backups.Scope;
import org.arkush.core.home.FolderUse;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.Scratch;
import org.arkush.core.storage.DatabaseCopies;

/** Puts a backup into the data folder. It is checked elsewhere first, and whatever it replaces is kept. */
public record Restorer(Home home, DatabaseCopies database, FolderUse use, Clock clock) {
    /** What was restored, and the folder that now holds what it replaced, if there was anything. */
    public record Outcome(Scope scope, Optional<Path> replaced) {}

    private record Rename(Path from, Path to) {}

    @Inject
    public Restorer {}

    public Outcome restore(Path backup) {
        try {
            Path checked = Files.createTempDirectory("arkush-restore");
            try {
                Scope scope = unpackAndCheck(backup, checked);
                return new Outcome(scope, putInPlace(checked, scope));
            } finally {
                Scratch.delete(checked);
            }
        } catch (IOException e) {
            throw new Refusal("restore.failed", backup.toString(), e.toString());
        }
    }

    private Scope unpackAndCheck(Path backup, Path folder) throws IOException {
        Path matches = folder.resolve(home.database().getFileName());
        if (Backups.isArchive(backup)) {
            Archive.unpack(backup, folder);
        } else {
            copyDatabase(backup, matches);
        }
        if (!Files.exists(matches)) {
            return Scope.FOLDER_WITHOUT_DATABASE;
        }
        database.makeUsable(matches);
        return Backups.isArchive(backup) ? Scope.WHOLE_FOLDER : Scope.DATABASE;
    }

    /** A database that was not closed, such as one kept aside after a crash, has its last moves in a log beside it. */
    private static void copyDatabase(Path from, Path to) throws IOException {
        for (String ending : List.of("", "-wal")) {
            Path part = Path.of(from + ending);
            if (Files.exists(part)) {
                Path copy = Files.copy(part, Path.of(to + ending), COPY_ATTRIBUTES);
                if (!copy.toFile().setWritable(true)) {
                    throw new IOException(copy.toString());
                }
            }
        }
    }

    @SuppressWarnings("try") // The lock is only held.
    private Optional<Path> putInPlace(Path checked, Scope scope) throws IOException {
        DataFiles files = new DataFiles(home);
        Predicate<Path> replaced = scope == Scope.DATABASE ? files::isOfDatabase : path -> !files.isLeftAlone(path);
        Files.createDirectories(home.root());
        try (Closeable alone = use.takeAlone()
                .orElseThrow(() -> new Refusal("restore.in-use", home.root().toString()))) {
            // The data folder may be a volume of its own, so the files come onto its disk before any is renamed.
            Path staged = Files.createTempDirectory(Files.createDirectories(home.backups()), ".restoring");
            try {
                DataFiles.copy(
                        checked, staged, path -> replaced.test(home.root().resolve(checked.relativize(path))));
                for (Path file : DataFiles.filesUnder(staged)) {
                    if (Files.isWritable(file)) {
                        DataFiles.flush(file);
                    }
                }
                Optional<Path> aside = swap(DataFiles.list(home.root(), replaced), DataFiles.list(staged, any -> true));
                home.create();
                return aside;
            } finally {
                Scratch.delete(staged);
            }
        }
    }

    /** Moves the old files aside and the new ones in. After a failure, all are back where they were. */
    private Optional<Path> swap(List<Path> old, List<Path> fresh) throws IOException {
        Path aside = freeNameAside();
        Deque<Rename> made = new ArrayDeque<>();
        try {
            for (Path path : old) {
                made.push(move(path, Files.createDirectories(aside)));
            }
            for (Path path : fresh) {
                made.push(move(path, home.root()));
            }
        } catch (IOException e) {
            for (Rename rename : made) {
                Files.move(rename.to(), rename.from(), ATOMIC_MOVE);
            }
            Files.deleteIfExists(aside);
            throw e;
        }
        return old.isEmpty() ? Optional.empty() : Optional.of(aside);
    }

    private Path freeNameAside() {
        String stem = "before-restore-" + LocalDate.ofInstant(clock.instant(), ZoneId.systemDefault());
        Path free = home.backups().resolve(stem);
        for (int number = 2; Files.exists(free); number++) {
            free = home.backups().resolve(stem + "-" + number);
        }
        return free;
    }

    private static Rename move(Path path, Path folder) throws IOException {
        return new Rename(path, Files.move(path, folder.resolve(path.getFileName()), ATOMIC_MOVE));
    }
}
