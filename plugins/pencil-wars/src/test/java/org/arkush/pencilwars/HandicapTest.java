package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandicapTest {
    @Test
    void aSeatsOwnNumbersAreItsAloneAndTheRulesSayWhose() {
        Playtest match = Duel.under("seat2.extra-health=2; seat2.knight.move=35; seat2.cross=9");
        assertThat(Duel.roster(match, 1)).containsExactly("knight Arthur: health 5");
        assertThat(Duel.roster(match, 2)).containsExactly("knight Arthur: health 7");
        assertThat(match.rules())
                .filteredOn(rule -> rule.startsWith("For Player"))
                .map(rule -> rule.replaceFirst(", and strikes.*", ""))
                .containsExactly(
                        "For Player 1: The knight has 5 health, moves up to 20 mm",
                        "For Player 2: The knight has 7 health, moves up to 35 mm",
                        "For Player 2: This includes 2 extra health for each soldier.",
                        "For Player 1: Crosses are 5 mm across.",
                        "For Player 2: Crosses are 9 mm across.");
    }

    @Test
    void onlyTheShakySeatsAttacksSlip() {
        Playtest match = Duel.under("seat2.shake=30; cross=1; head.size=6; knight.health=20");
        for (int turn = 0; turn < 3; turn++) {
            match.play(1, "strike k1 40 20");
            assertThat(match.play(1, "fold")).contains("head");
            match.play(2, "strike k1 257 20");
            assertThat(match.play(2, "fold")).doesNotContain("head");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seat2.head-start=small                                 | seat2.cross=8
            seat2.head-start=medium; cross=10                      | seat2.cross=17
            seat2.head-start=big                                   | seat2.cross=15,seat2.extra-health=1
            seat2.head-start=big; cross=30; extra-health=20        | seat2.cross=30,seat2.extra-health=20
            seat2.head-start=small; knight.count=0; archer.count=1 | seat2.extra-health=1
            """)
    void aHeadStartBuildsOnWhatBothHave(String settings, String own) {
        assertThat(Playtest.of(Duel.header(settings)).record().lines())
                .filteredOn(line -> line.startsWith("set seat"))
                .map(line -> line.substring("set ".length()))
                .containsExactlyInAnyOrder(own.split(",", -1));
    }
}
