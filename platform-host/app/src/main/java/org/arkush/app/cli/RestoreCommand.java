package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.api.Refusal;
import org.arkush.app.backups.Backups.Scope;
import org.arkush.app.backups.Restorer;
import org.arkush.core.home.Home;
import org.arkush.core.storage.DatabaseId;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush restore}: puts back what {@code arkush backup} wrote. */
@Command(name = "restore")
final class RestoreCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    String file = "";

    private final CommandIo io;
    private final Restorer restorer;
    private final Home home;
    private final DatabaseId database;

    @Inject
    RestoreCommand(CommandIo io, Restorer restorer, Home home, DatabaseId database) {
        this.io = io;
        this.restorer = restorer;
        this.home = home;
        this.database = database;
    }

    @Override
    public void run() {
        Path backup = Shell.path(file);
        if (!Files.isRegularFile(backup)) {
            throw new Refusal(Files.exists(backup) ? "file.folder" : "file.missing", file);
        }
        Restorer.Outcome outcome = restorer.restore(backup);
        io.say("restore.done", file, home.root().toString());
        outcome.replaced().ifPresent(folder -> io.say("restore.kept", folder.toString()));
        if (outcome.scope() == Scope.FOLDER_WITHOUT_DATABASE) {
            io.warn("restore.without-database");
        } else if (!database.equals(DatabaseId.IN_DATA_FOLDER)) {
            io.warn("restore.other-database", home.database().toString());
        }
    }
}
