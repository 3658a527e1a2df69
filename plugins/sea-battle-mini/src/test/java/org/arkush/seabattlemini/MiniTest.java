package org.arkush.seabattlemini;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;

class MiniTest implements PluginChecks {

    @Test
    void sixShipsMayTouchAtCornersOnSixBySix() {
        Playtest match = Playtest.of("game sea-battle-mini", "set labels=latin");
        assertThat(match.refusal(1, "place A1:C1 D1:E1 A3:B3 C4 E4 F6")).contains("touch");
        assertThat(match.refusal(1, "place A1:C1 D2:E2 A3:B3 C4 E4 G6")).contains("no column G");
        assertThat(match.answer(1, "place A1:C1 D2:E2 A3:B3 C4 E4 F6")).isEqualTo("placed");
    }

    @Test
    void gentleLosesMostGamesToRandomShotsButOnlyJust() {
        List<Playtest> lost = IntStream.range(0, 100)
                .mapToObj(seed -> Playtest.of("game sea-battle-mini", "seed " + seed)
                        .playOut((match, seat) ->
                                seat == 1 ? match.botMove(seat, Bot.Level.GENTLE) : match.randomMove(seat)))
                .filter(match -> match.winners().contains(2))
                .toList();
        assertThat(lost).hasSizeBetween(60, 80);
        assertThat(lost.stream().mapToLong(MiniTest::hitsOfSeatOne).average().orElseThrow())
                .as("hits, of the 10 that win")
                .isGreaterThan(8);
    }

    private static long hitsOfSeatOne(Playtest match) {
        return match.events().stream()
                .filter(event -> List.of("hit", "sunk").contains(event.kind())
                        && event.seat().equals(Seat.ONE))
                .count();
    }
}
