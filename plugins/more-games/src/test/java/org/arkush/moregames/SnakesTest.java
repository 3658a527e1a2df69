package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakesTest {
    private static Playtest snakes(String... lines) {
        return Playtest.of(Packed.library("Snakes.java"), "game snakes\n" + String.join("\n", lines));
    }

    @ParameterizedTest
    @CsvSource({"1,2", "2,1"})
    void whoeverBeginsStartsAtB2AndTheOtherByTheOppositeCorner(int first, int second) {
        Playtest match = snakes("set size=7", "set first=" + first);
        match.play(first, "crawl B1");
        match.play(second, "crawl F7");
        assertThat(match.waiting()).containsExactly(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B2", "D3", "D1", "A2", "C4"})
    void aLineGoesOnOnlyFromItsHeadAndSidewaysToAFreePoint(String point) {
        Playtest match = snakes("set first=1");
        match.play(1, "crawl C2");
        match.play(2, "crawl D3");
        assertThat(match.refusal(1, "crawl " + point)).contains("Choose a free point");
    }

    @Test
    void whoeverIsShutInLoses() {
        Playtest match = snakes("set first=1");
        for (String round : List.of("B1 D3", "A1 C3", "A2 B3", "A3 B4", "A4 B5", "A5 C5")) {
            match.play(1, "crawl " + round.substring(0, 2));
            match.play(2, "crawl " + round.substring(3));
        }
        assertThat(match.winners()).containsExactly(2);
    }
}
