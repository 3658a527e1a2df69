package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandicapsTest {
    private static final String SEA = "game sea-battle\nset labels=latin\nset first=1\nset fleet=2,1";
    private static final String PLACED = "1 place A1:B1 J10\n2 place A1:B1 J10";

    @Test
    void openingShotsComeOnceAndExtraShotsInEveryTurn() {
        Playtest match = Playtest.of(SEA, "set seat2.opening-shots=2", "set seat2.extra-shots=1", PLACED);
        for (String cell : List.of("A5", "B5", "C5", "D5", "E5", "F5")) {
            match.play(match.waiting().get(0), "fire " + cell);
        }
        assertThat(match.events())
                .filteredOn(event -> event.kind().equals(SeaActions.TURN_STARTS))
                .map(event -> event.field("shots"))
                .containsExactly("1", "4", "1", "2");
        assertThat(match.rules())
                .contains(
                        "For Player 2: The first turn has 2 extra shots.",
                        "For Player 2: Every turn has 1 extra shot.");
    }

    @ParameterizedTest
    @CsvSource({"A5, 2", "A5 B5, 1", "A5 B5 C5, 0"})
    void theShotsThatAreLeftAreDrawnBesideTheSeaThatIsFiredAt(String misses, long left) {
        Playtest match = Playtest.of(SEA, "set seat1.opening-shots=2", PLACED);
        List.of(misses.split(" ", -1)).forEach(cell -> match.play(1, "fire " + cell));

        assertThat(match.scene(1).panels())
                .map(panel -> ((GridPanel) panel)
                        .tallies().stream()
                                .flatMap(tally -> tally.bars().stream())
                                .filter(bar -> bar.figure().isPresent())
                                .count())
                .containsExactly(0L, left);
    }

    @Test
    void aSeatHasItsOwnFleetAndItsOwnRewardForAHit() {
        Playtest match = Playtest.of(SEA, "set seat2.fleet=3", "set seat1.again=false", "1 place A1:B1 J10");
        assertThat(match.refusal(2, "place A1:B1 J10")).contains("needs ships of sizes 3,");
        match.play(2, "place A1:C1");
        match.play(1, "fire A1");
        match.play(2, "fire A1");
        assertThat(match.waiting()).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"small,10,6", "medium,10,13", "big,10,14", "small,6,3", "medium,6,6", "big,6,7"})
    void aHeadStartGoesByTheSizeOfTheSea(String size, int side, int firstShots) {
        Playtest match = Playtest.of(
                SEA,
                "set width=" + side,
                "set height=" + side,
                "set seat1.head-start=" + size,
                "1 place random",
                "2 place random");
        assertThat(match.events())
                .last()
                .extracting(event -> event.field("shots"))
                .isEqualTo("" + firstShots);
    }
}
