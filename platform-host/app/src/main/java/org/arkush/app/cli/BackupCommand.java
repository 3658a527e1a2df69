package org.arkush.app.cli;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.core.storage.MatchStore;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush backup}: a copy of the database that is whole even while a server is writing to it. */
@Command(name = "backup")
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    String file = "";

    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<MatchStore> store;

    @Inject
    BackupCommand(Shell shell, Provider<Words> words, Provider<MatchStore> store) {
        this.shell = shell;
        this.words = words;
        this.store = store;
    }

    @Override
    public Integer call() {
        Path copy = Shell.path(file).toAbsolutePath();
        if (Files.exists(copy)) {
            throw new Refusal("backup.exists", file);
        }
        Path folder = requireNonNull(copy.getParent());
        if (!Files.isDirectory(folder)) {
            throw new Refusal("file.not-folder", folder.toString());
        }
        store.get().backUp(copy);
        shell.print(words.get().say("backup.done", file));
        return Exit.DONE;
    }
}
