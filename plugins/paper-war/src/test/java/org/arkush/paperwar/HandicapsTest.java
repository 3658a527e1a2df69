package org.arkush.paperwar;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.foldedsheet.Sheet;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandicapsTest {
    private static final String TWO_TANKS =
            "game paper-war\nset first=1\nset infantry=0\nset planes=0\nset boats=0\nset headquarters=0\nset tanks=2";
    private static final String READY =
            "1 place tank 47 50 tank 47 150\n1 ready\n2 place tank 250 50 tank 250 150\n2 ready";

    @Test
    void aSeatHasItsOwnArmy() {
        Playtest match = Playtest.of(TWO_TANKS, "set seat1.boats=1\nset seat2.army=free");

        assertThat(match.refusal(1, "ready")).endsWith("tank, tank, boat.");
        assertThat(match.answer(2, "place plane 200 50")).isEqualTo("placed");
        assertThat(match.rules())
                .contains(
                        "Player 1 draws an army in secret: 2 tanks and 1 boat.",
                        "Player 2 draws an army in secret: any mix of up to 2 units.");
    }

    @Test
    void aSeatHasItsOwnDot() {
        Playtest match = Playtest.of(TWO_TANKS, "set seat2.dot=10", READY);

        assertThat(match.answer(1, "fire 47 61")).isEqualTo("miss");
        assertThat(match.answer(2, "fire 250 61")).isEqualTo("destroyed");
        assertThat(match.rules()).contains("Player 1’s dot is 4 mm across.", "Player 2’s dot is 10 mm across.");
    }

    @Test
    void aSeatHasItsOwnShotsAndItsOwnSecondGo() {
        Playtest match = Playtest.of(
                TWO_TANKS,
                "set seat1.shots=2\nset seat2.again=true",
                READY,
                "1 fire 47 50\n1 fire 9 9\n2 fire 250 50\n2 fire 200 9");

        assertThat(match.waiting()).containsExactly(1);
        assertThat(match.rules())
                .contains(
                        "Player 1 has 2 shots in a turn.", "Player 2 has 1 shot in a turn, and another for each hit.");
    }

    @Test
    void aSeatHasItsOwnShake() {
        Playtest match = Playtest.of(TWO_TANKS, "set seat2.shake=30", READY, "1 fire 100 100\n2 fire 200 100");

        assertThat(((WarView) match.seenBy(0).get(0)).war().dots())
                .map(dot -> dot.printed().equals(Sheet.mirror(dot.drawn())))
                .containsExactly(true, false);
        assertThat(match.rules())
                .contains(
                        "Player 1’s shots do not slip when the sheet is folded.",
                        "When the sheet is folded, Player 2’s shots slip at random by up to 30 mm.");
    }

    @ParameterizedTest
    @CsvSource({"4, small, 6", "4, medium, 9", "4, big, 14", "35, big, 40"})
    void aHeadStartIsAWiderDot(int shared, String size, int own) {
        assertThat(Playtest.of(TWO_TANKS, "set dot=" + shared, "set seat2.head-start=" + size)
                        .rules())
                .contains("Player 2’s dot is " + own + " mm across.");
    }

    @ParameterizedTest
    @CsvSource({"dot=40", "formula.dot-size=turn"})
    void thereIsNoHeadStartWhereItWouldChangeNothing(String setting) {
        assertThat(Playtest.setupRefusal(TWO_TANKS, "set " + setting, "set seat2.head-start=small"))
                .get()
                .asString()
                .contains("head start");
    }
}
