package org.arkush.app.cli;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.api.Refusal;
import org.arkush.core.storage.MatchStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush backup}: a copy of the database that is whole even while a server is writing to it. */
@Command(name = "backup")
final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    String file = "";

    private final CommandIo io;
    private final Provider<MatchStore> store;

    @Inject
    BackupCommand(CommandIo io, Provider<MatchStore> store) {
        this.io = io;
        this.store = store;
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
        store.get().backUp(copy);
        io.say("backup.done", file);
    }
}
