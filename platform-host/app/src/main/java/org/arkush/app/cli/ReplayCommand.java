package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.core.matches.RecordPlugins;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush replay}: referees match records, and stores nothing. */
@Command(name = "replay")
final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*")
    List<String> files = new ArrayList<>();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--keep-going")
    boolean keepGoing;

    @Mixin
    private final WithOption with;

    private final CommandIo io;
    private final Vocabulary vocabulary;
    private final RecordPlugins records;

    @Inject
    ReplayCommand(WithOption with, CommandIo io, Vocabulary vocabulary, RecordPlugins records) {
        this.with = with;
        this.io = io;
        this.vocabulary = vocabulary;
        this.records = records;
    }

    @Override
    public Integer call() {
        with.load();
        int worst = Exit.DONE;
        for (String file : files) {
            try {
                RecordPlugins.Read read = records.read(io.read(file, RecordReader.MOST_BYTES));
                read.warning().ifPresent(io::warn);
                Words own = vocabulary.of(read.catalogue(), io.words().language());
                worst = Math.max(
                        worst, replay(read.record(), read.catalogue(), new ReplayReport(io.using(own), file, json)));
            } catch (Refusal unreadable) {
                io.warn(unreadable.reason());
                worst = Exit.NOT_UNDERSTOOD;
            }
        }
        return worst;
    }

    private int replay(MatchRecord record, Catalogue catalogue, ReplayReport report) {
        Referee referee = record.referee(catalogue);
        Position position = referee.start();
        int status = Exit.DONE;
        for (MatchRecord.Line line : record.moves()) {
            try {
                Played played = line.playOn(position, referee);
                position = played.position();
                report.accepted(line, played);
            } catch (Refusal refusal) {
                report.refused(line, refusal.reason(), position.status());
                status = Exit.REFUSED;
                if (!keepGoing) {
                    break;
                }
            }
        }
        report.finished(position.status(), referee.setup().seats().size());
        return status;
    }
}
