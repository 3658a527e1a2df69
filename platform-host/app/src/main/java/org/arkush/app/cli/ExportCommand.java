package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.arkush.core.matches.Matches;
import org.arkush.core.storage.MatchSummary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush export}: a saved match as its record. Whoever runs this has the database, so no secret is kept. */
@Command(name = "export")
final class ExportCommand implements Runnable {
    @Parameters(paramLabel = "ID")
    String id = "";

    private final CommandIo io;
    private final Provider<Matches> matches;

    @Inject
    ExportCommand(CommandIo io, Provider<Matches> matches) {
        this.io = io;
        this.matches = matches;
    }

    @Override
    public void run() {
        MatchSummary match = matches.get().require(id);
        io.shell()
                .out()
                .print(matches.get()
                        .record(match.header(), match.participants())
                        .write());
        if (!match.status().isOver()) {
            io.warn("export.unfinished");
        }
    }
}
