package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.matches.RecordPlugins;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.words.TextFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code arkush import}: stores a record as a match that can be resumed. */
@Command(name = "import")
final class ImportCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    String file = "";

    @Mixin
    private final WithOption with;

    private final CommandIo io;
    private final RecordPlugins records;
    private final Provider<MatchFactory> matches;

    @Inject
    ImportCommand(WithOption with, CommandIo io, RecordPlugins records, Provider<MatchFactory> matches) {
        this.with = with;
        this.io = io;
        this.records = records;
        this.matches = matches;
    }

    @Override
    public void run() {
        with.load();
        TextFile text = io.read(file, RecordReader.MOST_BYTES);
        RecordPlugins.Read read = records.read(text);
        read.warning().ifPresent(io::warn);
        MatchRecord record = read.record();
        Match match = matches.get()
                .importRecord(
                        record,
                        read.catalogue(),
                        (line, refusal) -> new Exit.Refused(
                                text.faultAt(line.number(), refusal.reason()).reason()));
        io.print(match.header().id());
        io.warn("import.done", record.moves().size(), match.header().id());
    }
}
