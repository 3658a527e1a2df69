package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class BlackHoleTest {
    private static final String ALL_BUT_C2 = "B1 B2 C1 C3 D2 D3 A1 D1 D4 E1 E2 E3 E4 E5 F1 F2 F3 F4 F5 F6";

    @Test
    void theLowestSumOfTheNumbersThatTouchTheHoleWins() {
        Playtest match = blackHole(2);
        write(match, "A1 B1 B2 C1 C3 D1 D2 D4 E1 E2 E3 E4 E5 F1 F2 F3 F4 F5 F6 D3");

        assertThat(scores(match)).containsExactly("Player 1: 9 at the hole", "Player 2: 13 at the hole");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void equalSumsAreADraw() {
        Playtest match = blackHole(2);
        write(match, ALL_BUT_C2);

        assertThat(scores(match)).containsExactly("Player 1: 6 at the hole", "Player 2: 6 at the hole");
        assertThat(match.winners()).isEmpty();
    }

    @Test
    void aPlayerIsToldTheirNextNumberAndNamesOnlyAFreeCircle() {
        Playtest match = blackHole(2);
        write(match, "c2 F-6");

        assertThat(match.say(match.scene(1).prompts().get(0).instruction())).endsWith("for your 2.");
        assertThat(match.record()).contains("write C2", "write F6");
        assertThat(match.refusal(1, "write C2")).endsWith("Name a free circle.");
        assertThat(match.refusal(1, "write G1")).startsWith("There is no place “G1”.");
        assertThat(match.refusal(1, "write B3")).startsWith("There is no place “B3”.");
    }

    @Test
    void whenOneOfThreeResignsItsNumbersStayAndTheOthersWriteOn() {
        Playtest match = blackHole(3);
        write(match, "G1 G2 B1");
        match.play(3, "resign");
        write(match, "G3 G4 G5 G6 G7 " + ALL_BUT_C2.substring(3));

        assertThat(scores(match))
                .containsExactly("Player 1: 11 at the hole", "Player 2: 15 at the hole", "Player 3: 1 at the hole");
        assertThat(match.winners()).containsExactly(1);
    }

    private static Playtest blackHole(int players) {
        return Playtest.of(
                Packed.library("BlackHole.java"), "game black-hole", "set players=" + players, "set first=1");
    }

    private static void write(Playtest match, String circles) {
        for (String circle : circles.split(" ", -1)) {
            match.play(match.waiting().get(0), "write " + circle);
        }
    }

    private static List<String> scores(Playtest match) {
        return ((GridPanel) match.scene(0).panels().get(0))
                .tallies().stream().map(tally -> match.say(tally.label())).toList();
    }
}
