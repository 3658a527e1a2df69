package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LizardsAndSnakesTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1"})
    void whoeverGoesFirstPutsThreeLizardsAndThenMakesThreeStepsToTheSnakesFour(int lizards, int snakes) {
        Playtest match = start(lizards);

        assertThat(play(match, "put", "B2", "E5", "H2", "E7", "B8"))
                .containsExactly(lizards, snakes, lizards, snakes, lizards);
        assertThat(play(match, "crawl", "E5 F5", "E7 F7", "F5 G5", "F7 G7", "B2 C2", "C2 D2", "H2 H3", "G5 H5"))
                .containsExactly(snakes, snakes, snakes, snakes, lizards, lizards, lizards, snakes);
    }

    @Test
    void anAnimalCrawlsFromWhereItNowStandsAndTheTwoPointsMayComeInEitherOrder() {
        Playtest match = start(1);
        play(match, "put", "B2", "E5", "H2", "E7", "B8");
        match.play(2, "crawl F6 E5");

        assertThat(match.history(1)).endsWith("Player 2 crawls from E-5 to F-6.");
        GridPanel paper = (GridPanel) match.scene(1).panels().get(0);
        assertThat(paper.marks())
                .filteredOn(mark -> mark.figure().equals(Figure.RING))
                .map(mark -> paper.grid().name(mark.place()))
                .containsExactly("F6", "E7");
        assertThat(List.of("E5 D4", "B2 C3", "F6 E5", "F6 E7", "F6 H6"))
                .allSatisfy(
                        step -> assertThat(match.refusal(2, "crawl " + step)).contains("cannot be played"));
        assertThat(match.refusal(2, "put A1")).contains("only until all of yours are out");
    }

    @Test
    void aStepMayNotCrossADiagonalOrRunAlongTheEdgeButMayCutACorner() {
        Playtest match = start(1);
        play(match, "put", "H8", "E5", "H2", "A2", "B8");
        play(match, "crawl", "E5 F6", "F6 F5");

        assertThat(match.refusal(2, "crawl F5 E6")).contains("not across a line");
        assertThat(match.refusal(2, "crawl A2 A3")).contains("along the edge");
        assertThat(match.answer(2, "crawl A2 B1")).isEqualTo("crawl");
        assertThat(match.refusal(2, "crawl B1 C1")).contains("along the edge");
    }

    @Test
    void whoeverRunsOutOfStepsLosesEvenInTheMiddleOfATurn() {
        Playtest match = start(1);
        play(match, "put", "H8", "I9", "E5", "B2", "E7");
        match.play(2, "crawl B2 A1");

        assertThat(match.winners()).containsExactly(1);
    }

    private static Playtest start(int first) {
        return Playtest.of(Packed.library("LizardsAndSnakes.java"), "game lizards-and-snakes", "set first=" + first);
    }

    /** Returns who made each move. */
    private static List<Integer> play(Playtest match, String verb, String... moves) {
        List<Integer> movers = new ArrayList<>();
        for (String move : moves) {
            movers.add(match.waiting().get(0));
            match.play(match.waiting().get(0), verb + " " + move);
        }
        return movers;
    }
}
