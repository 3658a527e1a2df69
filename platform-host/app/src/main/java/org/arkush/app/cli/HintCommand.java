package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.core.matches.RecordPlugins;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.words.TextFile;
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

    private record Hint(String file, int seat, String move) {}

    @Mixin
    private final WithOption with;

    private final CommandIo io;
    private final RecordPlugins records;

    @Inject
    HintCommand(WithOption with, CommandIo io, RecordPlugins records) {
        this.with = with;
        this.io = io;
        this.records = records;
    }

    @Override
    public Integer call() {
        Bot.Level wanted = new OptionType.Choice<>(List.of(Bot.Level.values())).parse(level);
        with.load();
        int worst = Exit.DONE;
        for (String file : files) {
            try {
                Hint hint = hintAfter(io.read(file, RecordReader.MOST_BYTES), wanted);
                if (json) {
                    io.printJson(hint);
                } else {
                    io.print((files.size() > 1 ? hint.file() + ": " : "") + hint.seat() + " " + hint.move());
                }
            } catch (Refusal refusal) {
                io.warn(refusal.reason());
                worst = Math.max(worst, Exit.statusFor(refusal));
            }
        }
        return worst;
    }

    private Hint hintAfter(TextFile file, Bot.Level wanted) {
        RecordPlugins.Read read = records.read(file);
        Referee referee = read.record().referee(read.catalogue());
        Position position = referee.start();
        for (MatchRecord.Line line : read.record().moves()) {
            try {
                position = line.playOn(position, referee).position();
            } catch (Refusal refusal) {
                throw new Exit.Refused(
                        file.faultAt(line.number(), refusal.reason()).reason());
            }
        }
        Seat seat = position.status().awaited().stream()
                .findFirst()
                .orElseThrow(() -> new Exit.Refused(Text.of("hint.over", file.name())));
        Optional<Bot<Object>> bot = referee.setup().botFor(wanted);
        Move move = new BotTurn(referee, position, seat).choose(bot, wanted).move();
        return new Hint(file.name(), seat.number(), move.toString());
    }
}
