package org.arkush.app.backups;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.api.Refusal;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.KeptJars;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.core.plugins.Scratch;
import org.arkush.core.storage.DatabaseCopies;

/** Makes backups, while servers go on using the data folder. */
public record Backups(Home home, DatabaseCopies database, PluginFolder plugins, KeptJars kept) {
    /** What a backup holds. */
    public enum Scope {
        DATABASE,
        WHOLE_FOLDER,
        /** The matches are on a database server. */
        FOLDER_WITHOUT_DATABASE
    }

    @Inject
    public Backups {}

    static boolean isArchive(Path file) {
        return Ascii.toLowerCase(file.toString()).endsWith(".zip");
    }

    /** The file appears only once it is whole, and only its owner can read it. */
    public Scope write(Path file) {
        if (!isArchive(file)) {
            database.write(file);
            return Scope.DATABASE;
        }
        Scope scope = database.canWrite() ? Scope.WHOLE_FOLDER : Scope.FOLDER_WITHOUT_DATABASE;
        try {
            writeArchive(file, scope);
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal("backup.unwritten", file.toString(), e.toString());
        }
        return scope;
    }

    private void writeArchive(Path file, Scope scope) throws IOException {
        Path work = Files.createTempDirectory(requireNonNull(file.getParent()), ".backup");
        try {
            // No plugin is installed and no old jar deleted meanwhile, so each match comes with the jars that it needs.
            Path snapshot = plugins.readUnderLock(() -> kept.readUnderLock(() -> snapshotIn(work, scope)));
            Path draft = Files.createTempFile(work, "draft", ".zip");
            Archive.pack(snapshot, draft);
            DataFiles.flush(draft);
            Files.move(draft, file);
        } finally {
            Scratch.delete(work);
        }
    }

    private Path snapshotIn(Path work, Scope scope) {
        DataFiles files = new DataFiles(home);
        try {
            Path snapshot = Files.createDirectory(work.resolve("snapshot"));
            if (scope == Scope.WHOLE_FOLDER) {
                database.write(snapshot.resolve(home.database().getFileName()));
            }
            // The backup may be being written into the data folder itself.
            DataFiles.copy(
                    home.root(), snapshot, path -> files.isCopiedAsItIs(path) && !path.endsWith(work.getFileName()));
            return snapshot;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
