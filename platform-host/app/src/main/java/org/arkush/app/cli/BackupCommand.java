package org.arkush.app.cli;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.api.Refusal;
import org.arkush.app.backups.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush backup}: a copy of the data folder or of its database, whole even while a server runs. */
@Command(name = "backup")
final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    String file = "";

    private final CommandIo io;
    private final Provider<Backups> backups;

    @Inject
    BackupCommand(CommandIo io, Provider<Backups> backups) {
        this.io = io;
        this.backups = backups;
    }

    @Override
    public void run() {
        Path copy = Shell.path(file).toAbsolutePath();
        if (Files.exists(copy)) {
            throw new Refusal("backup.exists", file);
        }
        Path folder = requireNonNull(copy.getParent());
        if (!Files.isDirectory(folder)) {
            throw new Refusal("file.not-folder", folder.toString());
        }
        switch (backups.get().write(copy)) {
            case DATABASE -> io.say("backup.done", file);
            case WHOLE_FOLDER -> io.say("backup.folder-done", file);
            case FOLDER_WITHOUT_DATABASE -> io.say("backup.without-database", file);
        }
    }
}
