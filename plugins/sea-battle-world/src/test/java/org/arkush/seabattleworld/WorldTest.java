package org.arkush.seabattleworld;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Bot;
import org.arkush.api.scene.Prompt;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest implements PluginChecks {
    private static final String SEA =
            "set width=6\nset height=6\nset fleet=2,1\nset labels=latin\nset first=1\n1 place A1:B1 F6\n2 place A1:B1 F6";
    private static final String MINED = SEA + "\n2 mine D4 D5\n1 mine C3 C4";

    @Override
    public List<String> setups() {
        return List.of("game sea-battle-salvo\nrule mines\nrule sonar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            american | set again=false;set first=lot;set fleet=5,4,3,3,2;set height=10;set labels=latin;set shapes=straight;set touching=any
            salvo    | rule salvo;set again=false;set first=lot;set fleet=5,4,3,3,2;set height=10;set labels=latin;set shapes=straight;set touching=any
            german   | set again=true;set first=lot;set fleet=5,4,4,3,3,3,2,2,2,2;set height=10;set labels=latin;set shapes=straight;set touching=none
            polish   | set again=true;set first=lot;set fleet=5,4,3,3,2,2,1,1;set height=10;set labels=latin;set shapes=bent;set touching=none
            """)
    void eachRegionDiffersFromClassicAsItShould(String region, String header) {
        assertThat(Playtest.of("game sea-battle-" + region).record().lines()).containsSubsequence(header.split(";"));
    }

    @Test
    void aSalvoHasAShotForEachShipAfloat() {
        Playtest match = Playtest.of("game sea-battle", "rule salvo", SEA, "1 fire F6");
        assertThat(match.waiting()).containsExactly(1);
        match.play(1, "fire A1");
        match.play(2, "fire A1");
        assertThat(match.waiting()).containsExactly(1);
    }

    @Test
    void minesAreLaidInWaterOnceBothFleetsArePlaced() {
        assertThat(Playtest.of("game sea-battle", "rule mines").refusal(1, "mine Р1 Р2"))
                .isEqualTo("“mine” cannot be played now.");
        Playtest match = Playtest.of("game sea-battle", "rule mines", SEA);
        assertThat(match.waiting()).containsExactly(1, 2);
        assertThat(match.refusal(1, "fire A1")).startsWith("You must make this move first: mine");
        assertThat(match.refusal(1, "mine A1 C3")).startsWith("There is a ship on A-1");
        assertThat(match.refusal(1, "mine C3 C3")).isEqualTo("Name exactly 2 different cells.");
        assertThat(match.answer(1, "mine C1 A2")).isEqualTo("mines-laid");
    }

    @Test
    void aMineCostsTheShooterACellAndTheRestOfTheTurn() {
        Playtest match = Playtest.of("game sea-battle", "rule mines", "rule salvo", MINED);
        assertThat(match.answer(1, "fire D4")).isEqualTo("mine");
        assertThat(match.waiting()).containsExactly(1);
        assertThat(match.refusal(1, "reveal C3")).contains("You cannot show C-3");
        match.play(1, "reveal F6");
        assertThat(match.waiting()).containsExactly(2);
        assertThat(match.botMove(2, Bot.Level.EASY)).isEqualTo("fire F-6");
    }

    @Test
    void aCellIsGivenAwayOnceAndWithNoneLeftTheTurnJustPasses() {
        Playtest match = Playtest.of(
                "game sea-battle",
                "rule mines",
                MINED,
                "1 fire D4",
                "1 reveal A1",
                "2 fire F6",
                "2 fire B1",
                "2 fire E1");
        assertThat(match.answer(1, "fire D5")).isEqualTo("mine");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void minesNeedWaterToLieIn() {
        assertThat(Playtest.setupRefusal(
                        "game sea-battle",
                        "rule mines",
                        "set width=3",
                        "set height=3",
                        "set fleet=3,3,2",
                        "set touching=any"))
                .get()
                .asString()
                .endsWith("There is no room for 2 mines: the fleet leaves 1 cell of water.");
    }

    @Test
    void unstruckMinesStaySecret() {
        Function<String, Playtest> laying = mines -> Playtest.of(
                "game sea-battle", "rule mines", SEA, "2 mine " + mines, "1 mine C3 C4", "1 fire D4", "1 reveal A1");
        assertThat(laying.apply("D4 D5").seenBy(1))
                .isEqualTo(laying.apply("D4 E2").seenBy(1));
        assertThat(laying.apply("D4 D5").seenBy(0))
                .isEqualTo(laying.apply("D4 E2").seenBy(0));
        assertThat(laying.apply("D4 D5").seenBy(2))
                .isNotEqualTo(laying.apply("D4 E2").seenBy(2));
    }

    @Test
    void theSonarTellsItsUserAloneAndCountsNoMines() {
        Playtest match = Playtest.of(
                "game sea-battle", "rule sonar", "rule mines", SEA, "2 mine B2 C2", "1 mine C3 C4", "1 sonar B2");
        assertThat(match.history(1)).endsWith("Player 1 uses the sonar at B-2, and finds 2 ship cells.");
        assertThat(match.history(2)).endsWith("Player 1 uses the sonar at B-2.");
        Playtest moved = Playtest.of(
                "game sea-battle",
                "rule sonar",
                "rule mines",
                SEA.replace("2 place A1:B1", "2 place E1:F1"),
                "2 mine B2 C2",
                "1 mine C3 C4",
                "1 sonar B2");
        assertThat(match.seenBy(0)).isEqualTo(moved.seenBy(0));
    }

    @Test
    void aPingCountsAsAMissLeavesTheCellAndRunsOut() {
        Playtest match =
                Playtest.of("game sea-battle", "rule sonar", "set sonar.uses=1", SEA, "1 sonar A1", "2 sonar A1");
        assertThat(match.refusal(1, "sonar D4")).isEqualTo("Your sonar is used up.");
        assertThat(match.scene(1).prompts()).extracting(Prompt::verb).containsExactly("fire");
        assertThat(match.answer(1, "fire A1")).isEqualTo("hit");
        assertThat(Playtest.of("game sea-battle", "rule sonar").refusal(1, "sonar Р1"))
                .isEqualTo("Place your fleet first.");
    }

    @Test
    void aSeatMayHaveItsOwnMinesAndTheOnlySonar() {
        Playtest match = Playtest.of(
                "game sea-battle",
                "rule mines",
                "rule sonar",
                "set sonar.uses=0",
                "set seat2.sonar.uses=1",
                "set seat2.mines.count=3",
                SEA);
        assertThat(match.refusal(2, "mine D4 D5")).isEqualTo("Name exactly 3 different cells.");
        match.play(2, "mine D3 D4 D5");
        match.play(1, "mine C3 C4");
        assertThat(match.refusal(1, "sonar B2")).isEqualTo("You have no sonar.");
        match.play(1, "fire F1");
        assertThat(match.answer(2, "sonar B2")).isEqualTo("sonar");
    }
}
