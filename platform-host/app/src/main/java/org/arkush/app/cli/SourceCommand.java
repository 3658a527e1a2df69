package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.arkush.core.installing.Sources;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush plugins source}: the indexes that are followed. By itself it lists them. */
@Command(name = "source")
final class SourceCommand implements Runnable {
    private final Shell shell;
    private final Provider<Words> words;
    private final Sources sources;

    @Inject
    SourceCommand(Shell shell, Provider<Words> words, Sources sources) {
        this.shell = shell;
        this.words = words;
        this.sources = sources;
    }

    @Override
    public void run() {
        list();
    }

    @Command(name = "list")
    void list() {
        sources.list().forEach(shell::print);
        if (sources.list().isEmpty()) {
            shell.warn(words.get().say("plugins.no-sources"));
        }
    }

    @Command(name = "add")
    void add(@Parameters(paramLabel = "URL") String address) {
        shell.print(words.get().say("plugins.following", sources.add(address)));
    }

    @Command(name = "remove")
    void remove(@Parameters(paramLabel = "URL") String address) {
        sources.remove(address);
        shell.print(words.get().say("plugins.done"));
    }
}
