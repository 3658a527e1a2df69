package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.app.logs.Logs;
import org.arkush.core.workbench.Workbench;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code arkush dev}: the launcher on loopback and a scratch database, with an author's file loaded again at every
 * save.
 */
@Command(name = DevCommand.NAME)
final class DevCommand implements Callable<Integer> {
    static final String NAME = "dev";

    @Parameters(paramLabel = "PATH")
    String path = "";

    @Option(names = "--port", paramLabel = "N")
    String port = "0";

    @Mixin
    Consent consent = new Consent();

    private final PluginDialogue dialogue;
    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Workbench> workbench;
    private final Provider<ServerRunner> hosting;

    @Inject
    DevCommand(
            Shell shell,
            Provider<Words> words,
            Provider<Workbench> workbench,
            Provider<ServerRunner> hosting,
            PluginDialogue dialogue) {
        this.dialogue = dialogue;
        this.shell = shell;
        this.words = words;
        this.workbench = workbench;
        this.hosting = hosting;
    }

    @Override
    public Integer call() {
        int wanted = Usage.number("--port", port, 0, 65_535);
        if (!Files.exists(Shell.path(path))) {
            throw new Refusal("file.missing", path);
        }
        Logs.watchFailures(workbench.get()::report);
        workbench
                .get()
                .open(
                        Shell.path(path),
                        dialogue.grantFor(List.of(path), consent),
                        news -> shell.warn(words.get().say(news)));
        hosting.get().launchAt(wanted);
        return Exit.DONE;
    }
}
