package org.arkush.paperfootball;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;

class BallGamesTest implements PluginChecks {
    private static final String FOOTBALL = "game paper-football\nset width=8\nset height=8\nset goal=2";

    private static Playtest kicked(String header, String points) {
        Playtest match = Playtest.of(header, "set first=1");
        Splitter.on(' ')
                .split(points)
                .forEach(point -> match.play(match.waiting().get(0), "kick " + point));
        return match;
    }

    @Test
    void inFootballTheLineNeitherMeetsNorCrossesItself() {
        Playtest match = kicked(FOOTBALL, "F4 F5");

        assertThat(match.refusal(1, "kick E5")).isEqualTo("The ball has already been on E-5.");
        assertThat(match.refusal(1, "kick E4")).isEqualTo("A kick to E-4 would cross the line.");
        assertThat(match.refusal(1, "kick A1")).startsWith("The ball is on F-5");
        assertThat(match.refusal(1, "penalty F9")).startsWith("This is not a penalty");
        match.play(1, "kick G6");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aPostIsAGoalWhoeverKicks() {
        Playtest match = kicked(FOOTBALL, "E4 E3 E2");

        assertThat(match.play(2, "kick D1")).containsExactly("kicked", "goal");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aDeadEndEarnsAPenaltyThatGoesOnWhileItEndsOnALine() {
        Playtest match = kicked(FOOTBALL + "\nset penalty=3", "D4 C3 B3 A2 B2 B1");
        assertThat(match.play(1, "kick A1")).containsExactly("kicked", "penalty");
        assertThat(match.refusal(1, "kick B2"))
                .isEqualTo("This is a penalty, so the ball must stop on one of these points: D-1, A-4, and D-4.");

        assertThat(match.play(1, "penalty D4")).containsExactly("kicked", "penalty");
        assertThat(match.play(1, "penalty G4")).containsExactly("kicked");
        assertThat(Playtest.of(match.record(), "2 kick H4", "2 kick H5", "2 kick H6")
                        .waiting())
                .containsExactly(1);
    }

    @Test
    void penaltiesChangeHandsAfterEachSixAndThe36thIsADraw() {
        Playtest match = kicked(FOOTBALL + "\nset penalty=3", "D4 C3 B3 A2 B2 B1 A1");
        for (int taken = 0; taken < 36; taken++) {
            match.play(1 + taken / 6 % 2, "penalty " + (taken % 2 == 0 ? "D4" : "A1"));
        }

        assertThat(match.winners()).isEmpty();
    }

    @Test
    void anImpossibleFieldIsRefused() {
        assertThat(Playtest.setupRefusal("game paper-football", "set height=9"))
                .get()
                .asString()
                .contains("9 is odd");
        assertThat(Playtest.setupRefusal("game paper-football", "set goal=18"))
                .get()
                .asString()
                .contains("does not fit");
        assertThat(Playtest.setupRefusal("game paper-hockey", "set width=7"))
                .get()
                .asString()
                .contains("7 is odd");
    }

    @Test
    void inHockeyTheBallBouncesOffLinesAndTheBorderAndRunsAlongNeither() {
        Playtest match = kicked("game paper-hockey\nset width=4\nset height=4", "B3 B2");

        assertThat(match.refusal(1, "kick B3")).isEqualTo("That line has already been drawn.");
        assertThat(match.play(1, "kick C3")).containsExactly("kicked", "bounce");
        match.play(1, "kick D3");
        assertThat(match.play(2, "kick E3")).containsExactly("kicked", "bounce");
        assertThat(match.refusal(2, "kick E4")).startsWith("The ball cannot run along the border");
    }

    @Test
    void aCornerIsADeadEndAndTheGoalIsNoBounce() {
        assertThat(kicked("game paper-hockey\nset width=4\nset height=4", "B2 A1")
                        .lastEventsWith("at"))
                .containsExactly("stuck A-1");
        assertThat(kicked("game paper-hockey\nset width=4\nset height=4", "B2 A1")
                        .winners())
                .containsExactly(1);
        assertThat(kicked("game paper-hockey\nset width=4\nset height=4", "B4 C5")
                        .lastEventsWith("at"))
                .containsExactly("goal C-5");
    }

    @Test
    void aNetIsEnteredFromItsMouthOrAslantFromAPost() {
        Playtest atThePost = kicked("game paper-soccer", "E6 E5 E4 E3 D2");

        assertThat(atThePost.refusal(1, "kick D1")).startsWith("The ball cannot run");
        assertThat(Playtest.of(atThePost.record(), "1 kick E1").winners()).containsExactly(1);
        assertThat(atThePost.play(1, "kick E2")).containsExactly("kicked");
        assertThat(atThePost.play(2, "kick F1")).containsExactly("kicked", "goal");
        assertThat(kicked("game paper-soccer", "E6 E5 D4 C3 C2").refusal(1, "kick D1"))
                .startsWith("The ball cannot run");
    }

    @Property(seed = "1", tries = 30)
    void inHockeyNoLineIsDrawnTwiceAndEveryMatchHasAWinner(@ForAll long seed, @ForAll boolean nets) {
        Playtest match = Playtest.of("game " + (nets ? "paper-soccer" : "paper-hockey"), "seed " + seed)
                .playOut(Playtest::randomMove);

        assertThat(((GridPanel) match.scene(0).panels().get(0)).marks())
                .filteredOn(mark -> mark.figure() instanceof Figure.Link)
                .extracting(GridMark::place)
                .doesNotHaveDuplicates();
        assertThat(match.winners()).hasSize(1);
    }

    @Property(seed = "1", tries = 30)
    void inFootballNoKickReachesAPointThatTheBallHasBeenOn(@ForAll long seed) {
        List<String> moves = Playtest.of(FOOTBALL, "seed " + seed)
                .playOut(Playtest::randomMove)
                .record()
                .lines()
                .toList();
        Set<String> visited = new HashSet<>(Set.of("E-5"));

        assertThat(moves)
                .filteredOn(line -> line.matches("[12] .*"))
                .isNotEmpty()
                .allMatch(line -> visited.add(line.substring(line.lastIndexOf(' ') + 1)) || line.contains("penalty"));
    }
}
