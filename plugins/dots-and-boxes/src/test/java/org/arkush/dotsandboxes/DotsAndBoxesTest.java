package org.arkush.dotsandboxes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DotsAndBoxesTest implements PluginChecks {
    private static final String TWO_BOXES = "game dots-and-boxes\nset width=2\nset height=1\nset first=1";

    @Test
    void closingABoxScoresItAndEarnsAnotherMoveAndATieOfAllIsADraw() {
        Playtest match = Playtest.of(TWO_BOXES, "1 line A1:B1", "2 line A2:A1", "1 line A2:B2", "2 line B1:B2");
        assertThat(match.lastEventsWith("boxes")).containsExactly("line 1");
        assertThat(match.waiting()).containsExactly(2);
        assertThat(Playtest.of(match.record(), "2 line B1:C1", "1 line C1:C2", "2 line B2:C2")
                        .winners())
                .containsExactly(2);
        assertThat(Playtest.of(
                                TWO_BOXES,
                                "1 line A1:B1",
                                "2 line A2:A1",
                                "1 line A2:B2",
                                "2 line B1:C1",
                                "1 line B1:B2",
                                "1 line C1:C2",
                                "2 line B2:C2")
                        .winners())
                .isEmpty();
    }

    @Test
    void thoseTiedAtTheTopShareTheWin() {
        Playtest match = Playtest.of(
                TWO_BOXES,
                "set players=3",
                "1 line A1:B1",
                "2 line A2:A1",
                "3 line A2:B2",
                "1 line B1:C1",
                "2 line B1:B2",
                "2 line C1:C2",
                "3 line B2:C2");
        assertThat(match.winners()).containsExactly(2, 3);
    }

    @Test
    void ofFourSeatsTheRestPlayOnAfterAResignation() {
        Playtest match = Playtest.of(TWO_BOXES, "set players=4", "3 resign", "1 resign", "2 line A1:B1");
        assertThat(match.waiting()).containsExactly(4);
    }

    @ParameterizedTest
    @CsvSource({
        "A1:C1,Join two",
        "A1,Join two",
        "A1+B2,Join two",
        "A1:B2,Join two",
        "B1:A1,That line has already been drawn",
        "C1:D1,There is no column D"
    })
    void onlyANewLineBetweenNeighboursIsTaken(String line, String reason) {
        assertThat(Playtest.of(TWO_BOXES, "1 line A1:B1").refusal(2, "line " + line))
                .startsWith(reason);
    }

    @Test
    void theNormalBotWinsMostGamesAgainstTheEasyOne() {
        long wins = IntStream.range(0, 10)
                .mapToObj(seed -> Playtest.of("game dots-and-boxes", "seed " + seed)
                        .playOut((match, seat) -> match.botMove(seat, seat == 1 ? Bot.Level.NORMAL : Bot.Level.EASY)))
                .filter(match -> match.winners().contains(1))
                .count();
        assertThat(wins).isGreaterThan(7);
    }

    @Test
    void spareBoxesCountTowardsTheWinAndTheRulesSayWhoHasThem() {
        Playtest match = Playtest.of(
                TWO_BOXES,
                "set seat1.spare-points=3",
                "1 line A1:B1",
                "2 line A2:A1",
                "1 line A2:B2",
                "2 line B1:B2",
                "2 line B1:C1",
                "1 line C1:C2",
                "2 line B2:C2");
        assertThat(match.winners()).containsExactly(1);
        assertThat(match.rules()).contains("Player 1 starts with 3 points.");
    }

    @Test
    void aHeadStartLeavesTheOthersAChanceOnTheSmallestField() {
        assertThat(Playtest.of(TWO_BOXES, "set seat2.head-start=big").rules())
                .contains("Player 2 starts with 1 point.");
        assertThat(Playtest.setupRefusal(
                        "game dots-and-boxes", "set width=1", "set height=1", "set seat2.head-start=big"))
                .get()
                .asString()
                .contains("no head start");
    }

    @Test
    void aFormulaKnowsTheBoxes() {
        assertThat(Playtest.of(
                                TWO_BOXES,
                                "set formula.wins=score > enemy_score && boxes_left == 1",
                                "1 line A1:B1",
                                "2 line A2:A1",
                                "1 line A2:B2",
                                "2 line B1:B2")
                        .winners())
                .containsExactly(2);
    }
}
