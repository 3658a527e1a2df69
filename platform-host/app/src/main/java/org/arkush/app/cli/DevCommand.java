package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.app.logs.Logs;
import org.arkush.core.workbench.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/**
 * {@code arkush dev}: the launcher on loopback and a scratch database, with an author's file loaded again at every
 * save.
 */
@Command(name = DevCommand.NAME)
final class DevCommand implements Runnable {
    static final String NAME = "dev";

    @Parameters(paramLabel = "PATH")
    String path = "";

    @Option(names = "--port", paramLabel = "N")
    String port = "0";

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    LauncherCommand launcher;

    @Mixin
    Consent consent = new Consent();

    private final CommandIo io;
    private final Provider<Workbench> workbench;
    private final Provider<ServerRunner> server;
    private final PluginDialogue dialogue;

    @Inject
    DevCommand(CommandIo io, Provider<Workbench> workbench, Provider<ServerRunner> server, PluginDialogue dialogue) {
        this.io = io;
        this.workbench = workbench;
        this.server = server;
        this.dialogue = dialogue;
    }

    @Override
    public void run() {
        int wanted = Usage.number("--port", port, 0, 65_535);
        if (!Files.exists(Shell.path(path))) {
            throw new Refusal("file.missing", path);
        }
        Logs.watchFailures(workbench.get()::report);
        workbench.get().open(Shell.path(path), dialogue.grantFor(List.of(path), consent), io::warn);
        server.get().launchAt(wanted, launcher.language);
    }
}
