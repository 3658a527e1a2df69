package org.arkush.paperwar;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarFormulasTest {
    private static final String ARMIES =
            "game paper-war\nset first=1\nset infantry=0\nset planes=0\nset boats=0\nset tanks=2";
    private static final String READY = """
            1 place tank 47 50 tank 47 100 headquarters 47 150
            1 ready
            2 place tank 250 50 tank 250 100 headquarters 250 150
            2 ready""";

    /** Seat 1's third turn starts after this, with one hit and then one miss to its name, and no losses. */
    private static final String TWO_ROUNDS = "1 fire 47 50\n2 fire 200 9\n1 fire 9 9\n2 fire 200 9";

    @ParameterizedTest
    @CsvSource({
        "turn, 3",
        "enemy_turn, 2",
        "units, 3",
        "enemy_units, 2",
        "tanks, 2",
        "enemy_tanks, 1",
        "headquarters, 1",
        "planes, 0",
        "own_units, 0",
        "lost, 0",
        "enemy_lost, 1",
        "fired, 2",
        "hits, 1",
        "enemy_hits, 0",
        "misses_in_a_row, 1",
        "enemy_misses_in_a_row, 2"
    })
    void aTurnsFactsAreThoseAtItsStart(String fact, int value) {
        Playtest match = Playtest.of(ARMIES, "set formula.dot-size=1 + " + fact, READY, TWO_ROUNDS);

        assertThat(((WarView) match.seenBy(0).get(0)).dotSize()).isEqualTo(1 + value);
    }

    @Test
    void whetherAShotEarnsAnotherIsAskedOnceItHasStruck() {
        Playtest match = Playtest.of(
                ARMIES,
                "set formula.hits-to-destroy=unit == 'tank' ? 1 : 2",
                "set formula.earns-another=answer == 'destroyed' && enemy_tanks == 1 || answer == 'hit'",
                READY,
                "1 fire 47 50\n1 fire 47 150\n1 fire 47 100");

        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aFormulaMayWidenOrNarrowWhatADotHarms() {
        Playtest match =
                Playtest.of(ARMIES, "set seat1.formula.harms=unit == 'tank' && distance <= 25 && damage == 0", READY);

        assertThat(match.play(1, "fire 47 75")).containsExactly("destroyed", "destroyed");
        assertThat(match.answer(2, "fire 250 75")).isEqualTo("miss");
        assertThat(match.answer(1, "fire 47 150")).isEqualTo("miss");
    }

    @Test
    void aFormulaMayEndTheWarEarlyButNotBeforeTheFirstShot() {
        assertThat(Playtest.of(ARMIES, "set formula.wins=enemy_headquarters == 0", READY, "1 fire 47 150")
                        .winners())
                .containsExactly(1);
        assertThat(Playtest.of(ARMIES, "set formula.wins=true", READY).waiting())
                .containsExactly(1);
    }

    @Test
    void noFormulaIsAskedAboutATurnAfterTheEnd() {
        Playtest match = Playtest.of(ARMIES, "set formula.shots-in-turn=units", READY, "1 fire 47 50\n1 fire 47 100");

        assertThat(match.play(1, "fire 47 150")).containsExactly("destroyed");
    }

    @Test
    void theComputerLeavesAShieldedUnitForLater() {
        Playtest match = Playtest.of(
                        ARMIES,
                        "set formula.harms=standard && (unit != 'headquarters' || enemy_units == 1)",
                        "set formula.worth=unit == 'headquarters' ? 2 : 1",
                        READY)
                .playOut((war, seat) -> war.botMove(seat, Bot.Level.HARD));

        assertThat(match.events()).hasSizeLessThan(40);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            formula.dot-size=turn                | 4 mm across
            formula.dot-size=standard + turn     | 4 mm across[.](?! Another rule)
            seat2.formula.dot-size=9             | 4 mm across[.](?! Another rule)
            formula.shots-in-turn=units          | The turn passes
            formula.earns-another=standard == false | after every shot[.](?! Another rule)
            formula.hits-to-destroy=standard + 1 | is destroyed[.](?! Another rule)
            formula.harms=standard && turn > 1   | is destroyed[.](?! Another rule)
            formula.wins=enemy_lost > 1          | destroy the whole enemy army
            seat1.formula.wins=enemy_lost > 1    | army wins[.](?! Another rule)
            """)
    void theRulesDoNotStateWhatAFormulaMakesUntrue(String setting, String claim) {
        assertThat(String.join(" ", Playtest.of(ARMIES).rules())).containsPattern(claim);
        assertThat(String.join(" ", Playtest.of(ARMIES, "set " + setting).rules()))
                .doesNotContainPattern(claim);
    }
}
