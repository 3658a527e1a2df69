package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatsTest {
    /** A cup that is open to the north, round D4, and a wall along the bottom. */
    private static final String MAZE = "maze C4 C5 D5 E5 E4 B10 C10 D10 E10 F10";

    private static final String STARTED = "set walls=10\n1 " + MAZE + "\n2 " + MAZE + "\n1 start D\n2 start J";

    @ParameterizedTest
    @CsvSource({
        "A1 C3 E3 G3 I3 A6 C6 E6 G6 I6,Nothing can be hidden at A-1",
        "A3 C3 E3,Choose 10 cells",
        "A3 B3 C3 D3 E3 F3 G3 A6 C6 E6,The wall at A-3 has more than six cells",
        "A3 B4 E3 G3 I3 A6 C6 E6 G6 I6,touch at a corner",
        "A3 B3 C3 B4 I3 A6 C6 E6 G6 I6,The wall at A-3 forks",
        "A3 B3 A4 B4 I3 A6 C6 E6 G6 I6,has a 2×2 block"
    })
    void aMazeThatBreaksARuleIsRefusedWithThePlace(String cells, String reason) {
        assertThat(match("set walls=10").refusal(1, "maze " + cells)).contains(reason);
    }

    @Test
    void aRandomMazeOfThirtyCellsIsOneThatAPlayerCouldDraw() {
        for (int seed = 1; seed <= 20; seed++) {
            String drawn =
                    match("seed " + seed, "1 maze random").record().strip().replaceFirst("(?s).*\n1 ", "");

            assertThat(drawn.split(" ", -1)).hasSize(31);
            assertThat(match().play(1, drawn)).containsExactly("hidden");
        }
    }

    @ParameterizedTest
    @CsvSource({"D4,flew", "D5,wall", "D9,wall", "A4,flew", "J7,flew", "A1,flew"})
    void aWallAnywhereOnTheWayStopsAFlightAndTheTurnPasses(String cell, String answer) {
        Playtest match = match(STARTED);

        assertThat(match.play(1, "fly " + cell)).containsExactly(answer);
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aBatThatMeetsAWallStaysWhereItWas() {
        assertThat(match(STARTED, "1 fly D9", "2 fly J2").play(1, "fly A1")).containsExactly("flew");
    }

    @ParameterizedTest
    @CsvSource({"fly D1,another cell", "fly E3,another cell", "start A1,starts once"})
    void aFlightIsStraightAndLeadsElsewhere(String move, String reason) {
        assertThat(match(STARTED).refusal(1, move)).contains(reason);
    }

    @Test
    void theRoundIsPlayedOut() {
        String out = STARTED + "\n1 fly A4\n2 fly J2\n1 fly A10";

        assertThat(match(out, "2 fly J9").winners()).containsExactly(1);
        assertThat(match(out, "2 fly J10").winners()).isEmpty();
    }

    @Test
    void theComputerFindsItsWayOutOfADeadEnd() {
        assertThat(IntStream.rangeClosed(1, 3)).allSatisfy(seed -> {
            Playtest match = match("seed " + seed, STARTED, "1 fly D4");
            for (int turn = 0; turn < 25 && !match.isOver(); turn++) {
                match.play(2, turn % 2 == 0 ? "fly J2" : "fly J1");
                if (!match.isOver()) {
                    match.play(1, match.botMove(1, Bot.Level.NORMAL));
                }
            }
            assertThat(match.winners()).containsExactly(1);
        });
    }

    private static Playtest match(String... lines) {
        return Playtest.of(Packed.library("Bats.java"), "game bats", "set first=1", String.join("\n", lines));
    }
}
