package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class DandelionsTest {
    /** Seat 2 begins, so it is the one that plants. Each round is a cell and a wind. */
    private static Playtest after(String... rounds) {
        Playtest match = Playtest.of(Packed.library("Dandelions.java"), "game dandelions", "set first=2");
        for (String round : rounds) {
            match.play(2, "plant " + round.substring(0, 2));
            match.play(1, "blow " + round.substring(3));
        }
        return match;
    }

    private static List<String> seedsIn(Playtest match) {
        GridPanel meadow = (GridPanel) match.scene(0).panels().get(0);
        return meadow.marks().stream()
                .filter(mark -> mark.figure().equals(Figure.DOT))
                .map(mark -> meadow.grid().name(mark.place()))
                .toList();
    }

    @Test
    void everyFlowerSeedsAllTheWayToTheEdgeAndPastOtherFlowers() {
        assertThat(seedsIn(after("C3 NE"))).containsExactly("E1", "D2");
        assertThat(seedsIn(after("C3 N", "A3 E"))).containsExactly("C1", "C2", "B3", "D3", "E3");
    }

    @Test
    void aSeedIsNoBarToAFlowerButAFlowerIsAndNoWindBlowsTwice() {
        Playtest match = after("C3 N");
        assertThat(match.refusal(2, "plant C3")).contains("no flower yet");
        assertThat(match.refusal(2, "blow S")).contains("“blow S”");
        match.play(2, "plant C2");
        assertThat(match.refusal(1, "blow n")).contains("only once each way");
        assertThat(((Input.Choice) match.scene(1).prompts().get(0).input()).items())
                .map(item -> match.say(item.label()))
                .containsExactly("↗ NE", "→ E", "↘ SE", "↓ S", "↙ SW", "← W", "↖ NW");
    }

    @Test
    void theWindWinsIfACellIsBareAfterTheSeventh() {
        assertThat(after("A1 S", "B1 SE", "C1 SW", "D1 E", "E1 W", "A2 N").isOver())
                .isFalse();
        assertThat(after("A1 S", "B1 SE", "C1 SW", "D1 E", "E1 W", "A2 N", "B2 NE")
                        .winners())
                .containsExactly(1);
    }

    @Test
    void theDandelionsWinAsSoonAsNoCellIsBare() {
        assertThat(after("A1 N", "B1 NE", "C1 NW", "D1 W", "E1 S").winners()).containsExactly(2);
    }
}
