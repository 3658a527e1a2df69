package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimTest {
    private final Playtest match = Playtest.of(Packed.library("Sim.java"), "game sim", "set first=1");

    @ParameterizedTest
    @ValueSource(strings = {"A C", "C A", "c a", "CA", "A-C", "C:A", "a, c.", "С А"})
    void aLineIsNamedByItsEndsInEitherOrder(String ends) {
        match.play(1, "join " + ends);

        assertThat(match.history(2)).endsWith("Player 1 joins A and C.");
        assertThat(match.refusal(2, "join C A")).contains("not joined yet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"join", "join A", "join A A", "join A B C"})
    void aLineHasTwoDifferentEnds(String move) {
        assertThat(match.refusal(1, move)).contains("Name two points");
    }

    @Test
    void aTriangleOfOnesOwnLinesLoses() {
        play("A B", "D E", "B C", "D F");

        assertThat(match.play(1, "join C A")).containsExactly("join", "triangle");
        assertThat(match.winners()).containsExactly(2);
    }

    @Test
    void aTriangleOfBothPlayersLinesIsHarmlessAndSoIsOneBetweenCrossings() {
        play("A D", "A B", "B D", "C D", "C F", "E F", "B E");

        assertThat(match.waiting()).containsExactly(2);
    }

    private void play(String... lines) {
        for (String line : lines) {
            match.play(match.waiting().get(0), "join " + line);
        }
    }
}
