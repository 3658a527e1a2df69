package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.arkush.api.Bot;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.core.matches.RecordPlugins;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush hint}: the move that the computer would make after each record, for its first awaited seat. */
@Command(name = "hint")
final class HintCommand implements Callable<Integer> {
    @Parameters(paramLabel = "RECORD", arity = "1..*")
    List<String> files = new ArrayList<>();

    @Option(names = "--level", paramLabel = "L")
    String level = "hard";

    @Option(names = "--json")
    boolean json;

    @Mixin
    WithOption with = new WithOption();

    private record Hint(String file, int seat, String move) {}

    private final Shell shell;
    private final Provider<Words> words;
    private final RecordPlugins records;
    private final WithOption.Loader loader;

    @Inject
    HintCommand(Shell shell, Provider<Words> words, RecordPlugins records, WithOption.Loader loader) {
        this.shell = shell;
        this.words = words;
        this.records = records;
        this.loader = loader;
    }

    @Override
    public Integer call() {
        Bot.Level wanted = new OptionType.Choice<>(List.of(Bot.Level.values())).parse(level);
        loader.load(with);
        int worst = Exit.DONE;
        for (String file : files) {
            try {
                Hint hint = hintAfter(shell.read(file, RecordReader.MOST_BYTES), wanted);
                if (json) {
                    shell.printJson(hint);
                } else {
                    shell.print((files.size() > 1 ? hint.file() + ": " : "") + hint.seat() + " " + hint.move());
                }
            } catch (Refusal refusal) {
                shell.warn(words.get().say(refusal.reason()));
                worst = Math.max(worst, refusal instanceof Exit.Refused ? Exit.REFUSED : Exit.NOT_UNDERSTOOD);
            }
        }
        return worst;
    }

    private Hint hintAfter(TextFile file, Bot.Level wanted) {
        RecordPlugins.Read read = records.read(file);
        MatchRecord record = read.record();
        Catalogue catalogue = read.catalogue();
        Referee referee = new Referee(Setup.seating(record.players(), record.proposal(), catalogue), record.seed());
        Position position = referee.start();
        for (MatchRecord.Line line : record.moves()) {
            try {
                position = referee.play(position, referee.seat(line.seat()), line.move())
                        .position();
            } catch (Refusal refusal) {
                throw new Exit.Refused(
                        file.faultAt(line.number(), refusal.reason()).reason());
            }
        }
        Seat seat = position.status().awaited().stream()
                .findFirst()
                .orElseThrow(() -> new Exit.Refused(Text.of("hint.over", file.name())));
        BotTurn turn = new BotTurn(referee, position, seat);
        return new Hint(
                file.name(),
                seat.number(),
                turn.choose(catalogue.botFor(referee.setup().game().id(), wanted), wanted)
                        .move()
                        .toString());
    }
}
