package org.arkush.app.cli;

import jakarta.inject.Inject;
import org.arkush.core.installing.Sources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush plugins source}: the indexes that are followed. By itself it lists them. */
@Command(name = "source")
final class SourceCommand implements Runnable {
    private final CommandIo io;
    private final Sources sources;

    @Inject
    SourceCommand(CommandIo io, Sources sources) {
        this.io = io;
        this.sources = sources;
    }

    @Override
    public void run() {
        list();
    }

    @Command(name = "list")
    void list() {
        sources.list().forEach(io::print);
        if (sources.list().isEmpty()) {
            io.warn("plugins.no-sources");
        }
    }

    @Command(name = "add")
    void add(@Parameters(paramLabel = "URL") String address) {
        io.say("plugins.following", sources.add(address));
    }

    @Command(name = "remove")
    void remove(@Parameters(paramLabel = "URL") String address) {
        sources.remove(address);
        io.say("plugins.done");
    }
}
