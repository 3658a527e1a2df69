package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.api.scene.Input;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NimTest {
    @Test
    void rowsKeepTheirNumbersWhenOneIsEmptied() {
        Playtest match = nim("game nim");
        match.play(1, "take 1 5");
        match.play(2, "take 2, 3");

        assertThat(match.history(1)).endsWith("Player 2 takes 3 coins from row 2.");
        assertThat(match.refusal(1, "take 1 1")).contains("cannot be played");
        assertThat(match.refusal(1, "take 2 5")).contains("cannot be played");
        assertThat(match.answer(1, "take 2 4")).isEqualTo("take");
    }

    @ParameterizedTest
    @ValueSource(strings = {"take", "take 2", "take 1 0", "take 1 6", "take 4 1", "take 1 1 1", "take A1"})
    void aMoveNamesARowAndAtLeastOneOfItsCoins(String move) {
        assertThat(nim("game nim").refusal(1, move)).contains("Name a row");
    }

    @ParameterizedTest
    @CsvSource({"loses, 1", "wins, 2"})
    void theLastCoinDecides(String last, int winner) {
        Playtest match = nim("game nim\nset rows=2,1\nset last=" + last);
        match.play(1, "take 1 2");
        match.play(2, "take 2 1");

        assertThat(match.winners()).containsExactly(winner);
    }

    @Test
    void inTwentyCoinsATapOnOneOfTheLastThreeTakesItAndThoseAfterIt() {
        Playtest match = nim("game twenty-coins");

        assertThat(((Input.Places) match.scene(1).prompts().get(0).input()).answers())
                .containsExactly(
                        Input.Places.Answer.at("1.20", "1 1"),
                        Input.Places.Answer.at("1.19", "1 2"),
                        Input.Places.Answer.at("1.18", "1 3"));
        assertThat(match.rules()).contains("Whoever takes the last coin wins.");
    }

    @Test
    void thereAreAtMostSixRows() {
        assertThat(nim("game nim\nset rows=1,2,3,4,5,20").rules().get(0)).contains("1, 2, 3, 4, 5, and 20");
        assertThat(Playtest.setupRefusal(Packed.library("Nim.java"), "game nim", "set rows=1,1,1,1,1,1,1"))
                .get()
                .asString()
                .contains("at most 6");
    }

    private static Playtest nim(String header) {
        return Playtest.of(Packed.library("Nim.java"), header, "set first=1");
    }
}
