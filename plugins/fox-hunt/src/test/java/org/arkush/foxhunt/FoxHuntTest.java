package org.arkush.foxhunt;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoxHuntTest implements PluginChecks {
    private static final String HIDDEN =
            "game fox-hunt\nset foxes=3\nset first=1\n%s\n1 hide A1 B1 J10\n2 hide C3 C9 E5";

    @ParameterizedTest
    @CsvSource({"true,A1,2", "false,A1,0", "true,C3,3", "false,C3,2", "true,C7,3", "true,J1,0"})
    void aBearingCountsEachFoxInLineOnce(boolean diagonals, String cell, int count) {
        assertThat(Playtest.of(HIDDEN.formatted("set diagonals=" + diagonals), "1 scan " + cell)
                        .lastEventsWith("count"))
                .containsExactly("bearing " + count);
    }

    @Test
    void aFoundFoxStillCountsNoCellIsScannedTwiceAndTheTurnAlwaysPasses() {
        Playtest match = Playtest.of(HIDDEN.formatted(""));

        assertThat(match.play(1, "scan C9")).containsExactly("bearing", "found");
        match.play(2, "scan C9");
        assertThat(match.refusal(1, "scan c9")).isEqualTo("You have already scanned C-9.");
        match.play(1, "scan J9");
        assertThat(match.lastEventsWith("count")).containsExactly("bearing 1");
    }

    @Test
    void aHeadStartShrinksWithTheNumberOfFoxes() {
        assertThat(Playtest.of(HIDDEN.formatted("set seat2.head-start=big")).record())
                .contains("set seat2.extra-scans=4");
    }

    @Test
    void theRoundIsPlayedOut() {
        String last = String.join(
                "\n", HIDDEN.formatted(""), "1 scan C3", "2 scan A1", "1 scan C9", "2 scan B1", "1 scan E5");

        assertThat(Playtest.of(last, "2 scan J10").winners()).isEmpty();
        assertThat(Playtest.of(last, "2 scan J9").winners()).containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource({"hide A1 B2,Choose 3 cells", "hide A1 A1 B2,A-1 is named twice", "scan A1,Hide your own secret first"})
    void foxesAreHiddenFirstAndOnDifferentCells(String move, String cause) {
        assertThat(Playtest.of("game fox-hunt", "set foxes=3").refusal(1, move)).startsWith(cause);
    }

    @Test
    void aloneTheDiceHideThemFromEverybody() {
        assertThat(Playtest.of("game fox-hunt", "set players=1", "seed 1").seenBy(1))
                .isEqualTo(
                        Playtest.of("game fox-hunt", "set players=1", "seed 2").seenBy(1));
    }

    @Test
    void cellsThatAZeroRulesOutArePencilledInUnlessTheCountsMayBeUntrue() {
        assertThat(pencilled(Playtest.of(HIDDEN.formatted(""), "1 scan J1"))).isEqualTo(27);
        assertThat(pencilled(Playtest.of(HIDDEN.formatted("set formula.count=standard / 2"), "1 scan J1")))
                .isZero();
    }

    @Test
    void theComputerAllowsForAFormulaThatChangesTheCounts() {
        Playtest match = Playtest.of("game fox-hunt", "set players=1", "set formula.count=standard * 2 + 9", "seed 1")
                .playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD));

        assertThat(match.events())
                .filteredOn(event -> event.kind().equals("bearing"))
                .hasSizeLessThan(25);
    }

    @Property(seed = "1", tries = 4)
    void hardFindsAllInUnderAQuarterOfTheField(@ForAll long seed) {
        Playtest match = Playtest.of("game fox-hunt", "set players=1", "seed " + seed)
                .playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD));

        assertThat(match.events())
                .filteredOn(event -> event.kind().equals("found"))
                .hasSize(8);
        assertThat(match.events())
                .filteredOn(event -> event.kind().equals("bearing"))
                .hasSizeLessThan(25);
    }

    private static long pencilled(Playtest match) {
        return ((GridPanel) match.scene(1).panels().get(0))
                .marks().stream()
                        .filter(mark -> match.say(mark.label()).equals("no fox here"))
                        .count();
    }
}
