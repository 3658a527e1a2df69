package org.arkush.seabattleworld;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

/** The rules in a sea battle for three and four. */
class MoreThanTwoTest {
    private static final String THREE = "game sea-battle\nset labels=latin\nset first=1\nset fleet=2,1\nset players=3";
    private static final String PLACED = "1 place A1:B1 J10\n2 place A3:B3 J10\n3 place A3:A4 E5";

    @Test
    void aMineOnOneSeaEndsTheTurnThoughAnotherSeaIsHit() {
        Playtest match = Playtest.of(THREE, "rule mines", PLACED, "1 mine E5 G7\n2 mine E5 G7\n3 mine H8 G7");
        match.play(1, "fire E5");
        assertThat(match.lastEventsWith("sea")).containsExactly("mine 2", "sunk 3");
        match.play(1, "reveal A1");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void twoMinesUnderOneCallCostOneCellAndOneTurn() {
        Playtest match = Playtest.of(
                THREE, "rule mines", PLACED, "1 mine E5 G7\n2 mine E5 G7\n3 mine H8 G7", "1 fire G7\n1 reveal A1");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void theSonarCountsEachEnemysSeaApartAndTellsOnlyItsUser() {
        Playtest match = Playtest.of(THREE, "rule sonar", PLACED, "1 sonar B2");
        assertThat(match.history(1))
                .endsWith(
                        "Player 1 uses the sonar at B-2 in Player 2’s sea: 2 ship cells.",
                        "Player 1 uses the sonar at B-2 in Player 3’s sea: 1 ship cell.");
        assertThat(match.history(2)).endsWith("Player 1 uses the sonar at B-2 in Player 3’s sea.");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aSalvoHasACallForEachShipAfloat() {
        Playtest match = Playtest.of(THREE, "rule salvo", PLACED, "1 fire J10\n1 fire A3");
        assertThat(match.lastEventsWith("shots")).containsExactly("turn 1");
    }

    @Test
    void fourComputersFinishUnderAllTheRules() {
        Playtest match = Playtest.of("game sea-battle\nset players=4\nseed 1", "rule salvo\nrule mines\nrule sonar")
                .playOut((play, seat) -> play.botMove(seat, Bot.Level.NORMAL));
        assertThat(match.winners()).hasSize(1);
    }
}
