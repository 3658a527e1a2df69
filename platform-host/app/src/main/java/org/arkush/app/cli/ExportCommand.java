package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.concurrent.Callable;
import org.arkush.core.matches.Matches;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush export}: a saved match as its record. Whoever runs this has the database, so no secret is kept. */
@Command(name = "export")
final class ExportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID")
    String id = "";

    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Matches> matches;

    @Inject
    ExportCommand(Shell shell, Provider<Words> words, Provider<Matches> matches) {
        this.shell = shell;
        this.words = words;
        this.matches = matches;
    }

    @Override
    public Integer call() {
        MatchSummary match = matches.get().require(id);
        shell.out()
                .print(matches.get()
                        .record(match.header(), match.participants())
                        .write());
        if (!match.status().isOver()) {
            shell.warn(words.get().say("export.unfinished"));
        }
        return Exit.DONE;
    }
}
