package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.concurrent.Callable;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.matches.RecordPlugins;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code arkush import}: stores a record as a match that can be resumed. */
@Command(name = "import")
final class ImportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    String file = "";

    @Mixin
    WithOption with = new WithOption();

    private final WithOption.Loader loader;
    private final Shell shell;
    private final Provider<Words> words;
    private final RecordPlugins records;
    private final Provider<MatchFactory> matches;

    @Inject
    ImportCommand(
            Shell shell,
            Provider<Words> words,
            RecordPlugins records,
            Provider<MatchFactory> matches,
            WithOption.Loader loader) {
        this.loader = loader;
        this.shell = shell;
        this.words = words;
        this.records = records;
        this.matches = matches;
    }

    @Override
    public Integer call() {
        loader.load(with);
        TextFile text = shell.read(file, RecordReader.MOST_BYTES);
        RecordPlugins.Read read = records.read(text);
        read.warning().map(words.get()::say).ifPresent(shell::warn);
        MatchRecord record = read.record();
        Match match = matches.get()
                .importRecord(
                        record,
                        read.catalogue(),
                        (line, refusal) -> new Exit.Refused(
                                text.faultAt(line.number(), refusal.reason()).reason()));
        shell.print(match.header().id());
        shell.warn(words.get()
                .say("import.done", record.moves().size(), match.header().id()));
        return Exit.DONE;
    }
}
