package org.arkush.seabattleimproved;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;

class ImprovedTest implements PluginChecks {
    private static final String SEA =
            "set width=7\nset height=7\nset fleet=3,1\nset labels=latin\nset first=1\n1 place A1:C1 G7\n2 place A1:C1 G7";

    @Test
    void aTurnHasAsManyShotsAsTheFlagshipHasCellsAndHitsEarnNothing() {
        Playtest match = Playtest.of("game sea-battle", "rule flagship-salvo", SEA, "1 fire A1", "1 fire B1");
        assertThat(match.scene(1).status()).map(match::say).containsExactly("1 shot left in this turn.");
        match.play(1, "fire E4");
        assertThat(match.scene(2).status())
                .as("a damaged ship counts at full size")
                .map(match::say)
                .containsExactly("3 shots left in this turn.");
        Stream.of("A1", "B1", "C1").forEach(cell -> match.play(2, "fire " + cell));
        match.play(1, "fire C1");
        assertThat(match.waiting())
                .as("with the flagship sunk, one shot is left")
                .containsExactly(2);
    }

    @Test
    void theRulesInWordsDropWhatTheSalvoOverrules() {
        assertThat(Playtest.of("game sea-battle-improved").rules())
                .noneMatch(rule -> rule.contains("A hit earns another"))
                .anyMatch(rule -> rule.startsWith("Flagship salvo."));
    }

    @Test
    void aShotWithNoShipAroundIsASplashThatClearsNineCells() {
        Playtest match = Playtest.of("game sea-battle", "rule splash", SEA);
        assertThat(match.answer(1, "fire D4")).isEqualTo("splash");
        assertThat(match.waiting()).containsExactly(2);
        assertThat(((GridPanel) match.scene(1).panels().get(1)).marks())
                .filteredOn(mark -> mark.ink() == Ink.HINT)
                .hasSize(8);
    }

    @Test
    void aMissBesideAShipEvenASunkOneIsPlainAndLooksDifferent() {
        Playtest match = Playtest.of("game sea-battle", "rule splash", SEA, "1 fire G7");
        assertThat(match.answer(1, "fire F6")).isEqualTo("miss");
        assertThat(((GridPanel) match.scene(1).panels().get(1)).marks())
                .map(mark -> match.say(mark.label()))
                .contains("miss, with a ship next to it");
    }

    @Property(seed = "1", tries = 10)
    void aBotLooksNextToAPlainMiss(@ForAll long seed) {
        Playtest match = Playtest.of("game sea-battle", "rule splash", "seed " + seed, SEA, "1 fire F6", "2 fire D4");
        assertThat(match.botMove(1, Bot.Level.NORMAL)).matches("fire [E-G]-[5-7]");
    }

    @Test
    void withThreeEachSeaAnswersForItsOwnSurroundings() {
        Playtest match = Playtest.of(
                "game sea-battle-improved\nset labels=latin\nset first=1\nset fleet=2\nset players=3",
                "1 place A1:B1\n2 place A3:B3\n3 place J9:J10");
        assertThat(match.play(1, "fire C4")).containsExactly("miss", "splash");
        assertThat(match.play(1, "fire J9")).containsExactly("splash", "hit", "turn");
    }
}
