package org.arkush.viruswar;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;

class VirusWarTest implements PluginChecks {
    private static Playtest stepped(String header, String cells) {
        Playtest match = Playtest.of("game virus-war", header, "set first=1");
        Splitter.on(' ').split(cells).forEach(cell -> match.play(match.waiting().get(0), "step " + cell));
        return match;
    }

    @Test
    void aTurnIsThreeStepsThatBreedOrKill() {
        Playtest match = stepped("set width=6\nset height=6", "B2 C3 D4 E5");

        assertThat(match.play(2, "step D4")).containsExactly("killed");
        assertThat(match.play(2, "step D3")).containsExactly("bred");
        assertThat(match.refusal(1, "step D4")).isEqualTo("D-4 is a wall, and nobody can step on it.");
        assertThat(match.refusal(1, "step B2")).isEqualTo("Your own virus is on B-2.");
        assertThat(match.refusal(1, "step A6")).startsWith("A-6 is not next to a virus");
    }

    @Test
    void aWallLeadsOnOnlyWhileItIsJoinedToAVirus() {
        Playtest match = stepped("set width=7\nset height=7\nset steps=1", "B2 F6 C3 E5 D4 E4 E5");
        assertThat(Playtest.of(match.record(), "2 step G6").play(1, "step F6")).containsExactly("killed");
        match.play(2, "step D4");

        assertThat(match.refusal(1, "step F6"))
                .isEqualTo("F-6 is not next to a virus of yours, or to a wall that is connected to one.");
    }

    @Test
    void aSeatWithNoStepIsOutItsVirusesCanStillBeKilledAndTheLastOneInWins() {
        Playtest match = stepped("set width=3\nset height=3\nset steps=1\nset players=3", "B2 B3 B1 C1 A2");
        assertThat(match.play(3, "step A1")).containsExactly("killed");
        match.play(1, "step B1");

        assertThat(match.play(2, "step B2")).containsExactly("killed", "out", "out");
        assertThat(match.winners()).containsExactly(2);
    }

    @Test
    void seatsThatDropOutAfterOneStepAreToldOfInTheOrderOfTheirTurns() {
        Playtest match = stepped("set width=3\nset height=3\nset steps=1\nset players=3", "B2 B3 B1 C1 A2 A1 B1 B2");

        assertThat(match.events().stream().filter(event -> event.kind().equals("out")))
                .map(event -> event.seat().number())
                .containsExactly(3, 1);
    }

    @Test
    void aBoardWithTooLittleRoomIsRefused() {
        assertThat(Playtest.setupRefusal("game virus-war", "set width=4"))
                .get()
                .asString()
                .contains("at least 5×5");
    }

    @Property(seed = "1", tries = 20)
    void allButTheWinnerAreOutOnceAndNeverMoveAgain(@ForAll long seed) {
        Playtest match = Playtest.of("game virus-war", "set width=6", "set height=5", "set players=4", "seed " + seed)
                .playOut(Playtest::randomMove);
        List<Integer> out = new ArrayList<>();
        for (Event event : match.events()) {
            assertThat(out).doesNotContain(event.seat().number());
            if (event.kind().equals("out")) {
                out.add(event.seat().number());
            }
        }

        assertThat(Immutables.joined(out, match.winners())).containsExactlyInAnyOrder(1, 2, 3, 4);
    }
}
