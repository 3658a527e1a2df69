package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.arkush.api.Bot;
import org.arkush.api.sheet.Point;
import org.arkush.app.support.InProcess;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither half of a folded sheet is the better one. */
class MirrorIT {
    private static final double FOLD = 148.5;
    private static final int SEEDS = 8;

    @ParameterizedTest
    @ValueSource(strings = {"paper-war", "pencil-wars"})
    void swappingSidesMirrorsTheMatch(String game, @TempDir Path scratch) throws IOException {
        Library library = InProcess.withHome(scratch).library();
        for (int seed = 1; seed <= SEEDS; seed++) {
            Playtest match = Playtest.of(library, "game " + game, "set first=1", "seed " + seed)
                    .playOut((war, seat) -> war.botMove(seat, seat == 1 ? Bot.Level.HARD : Bot.Level.EASY));

            Playtest swapped = Playtest.of(library, "game " + game, "set first=2", swappedMovesOf(match.record()));

            assertThat(eventsOf(swapped)).isEqualTo(eventsOf(match));
            assertThat(swapped.winners())
                    .isEqualTo(match.winners().stream().map(seat -> 3 - seat).toList());
        }
    }

    private static String swappedMovesOf(String record) {
        String mirrored = Pattern.compile(" ([0-9.]+) ([0-9.]+)")
                .matcher(record.substring(record.indexOf("\n\n")))
                .replaceAll(point -> " "
                        + Point.read(List.of(point.group(1), point.group(2))).mirroredIn(FOLD));
        return Pattern.compile("(?m)^[12]")
                .matcher(mirrored)
                .replaceAll(seat -> seat.group().equals("1") ? "2" : "1");
    }

    private static List<String> eventsOf(Playtest match) {
        return match.events().stream()
                .map(event -> event.kind() + event.fields().get("unit"))
                .toList();
    }
}
