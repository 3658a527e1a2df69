package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlackBoxTest {
    private static final Map<String, Integer> COSTS =
            Map.of("emerged", 2, "absorbed", 1, "reflected", 1, "wrong", 5, "found", 0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A1 A2 A3 |  8 | comes out at 17
        A1 A2 A3 | 16 | comes out at 25
        D4 A8 H8 |  4 | is absorbed
        D4 A8 H8 |  3 | comes out at 30
        D4 A8 H8 |  5 | comes out at 11
        D4 A8 H8 | 22 | comes out at 28
        D4 A8 H8 |  7 | is reflected
        D4 A8 H8 |  8 | is absorbed
        D4 D6 H8 |  5 | is reflected
        D4 D5 H8 |  4 | is absorbed
        A4 A5 H8 |  5 | is absorbed
        D4 C1 H8 |  3 | is absorbed
        D4 B1 H8 |  3 | comes out at 23
        """)
    void aRayIsAbsorbedTurnedAsideOrTurnedBack(String atoms, int port, String fate) {
        assertThat(against(atoms, "1 ray " + port).history(0))
                .endsWith("Player 1 sends a ray in at " + port + ". It " + fate + ".");
    }

    @Test
    void anEmergedRayNamesItsExitAndUsesUpBothPortsForItsOwnSeatOnly() {
        Playtest match = against("A1 A2 A3", "1 ray 8");
        assertThat(match.lastEventsWith("port")).containsExactly("emerged 17");
        match.play(2, "ray 8");

        assertThat(match.refusal(1, "ray 8")).contains("no port is used twice");
        assertThat(match.refusal(1, "ray 17")).contains("no port is used twice");
    }

    @ParameterizedTest
    @CsvSource({"ray C3,ports 1 to 32", "guess 5,cells A1 to H8", "guess b2,not guessed yet", "hide random,already"})
    void aMoveOfTheWrongKindIsRefusedWithTheReason(String move, String reason) {
        assertThat(against("A1 A2 A3", "1 guess B2", "2 ray 1").refusal(1, move))
                .contains(reason);
    }

    @Test
    void noAtomIsHiddenInAPort() {
        assertThat(match("set atoms=3").refusal(1, "hide A1 B2 5")).isEqualTo("Nothing can be hidden at 5.");
    }

    @Test
    void whoeverIsBehindPlaysOnAloneAndWinsWithFewerPoints() {
        Playtest match = against(
                "A1 A2 A3",
                "1 guess H1\n2 ray 1\n1 guess A1\n2 ray 2\n1 guess A2\n2 guess F8\n1 guess A3",
                "2 guess G8");
        assertThat(match.waiting()).containsExactly(2);

        match.play(2, "guess H8");

        assertThat(match.winners()).containsExactly(2);
    }

    @Test
    void equalPointsDrawUnlessAHeadStartTakesSomeOff() {
        String moves = "1 guess A1\n2 guess F8\n1 guess A2\n2 guess G8\n1 guess A3\n2 guess H8";

        assertThat(against("A1 A2 A3", moves).winners()).isEmpty();
        assertThat(match("set seat2.head-start=small\nset atoms=3\n1 hide F8 G8 H8\n2 hide A1 A2 A3", moves)
                        .winners())
                .containsExactly(2);
    }

    @Test
    void onlyTheOwnerSeesARaysWay() {
        Playtest match = against("D4 A8 H8", "1 ray 3");

        assertThat(((GridPanel) match.scene(1).panels().get(0)).marks())
                .map(mark -> match.say(mark.label()))
                .containsExactly("the two ends of a ray");
        assertThat(((GridPanel) match.scene(2).panels().get(1)).marks())
                .map(mark -> match.say(mark.label()))
                .containsExactly("atom", "a ray’s way", "the two ends of a ray");
    }

    @Test
    void aloneHardScoresAFractionOfWhatEasyAndRandomPlayDo() {
        int hard = pointsAlone((match, seat) -> match.botMove(seat, Bot.Level.HARD));
        int easy = pointsAlone((match, seat) -> match.botMove(seat, Bot.Level.EASY));

        assertThat(hard).isLessThan(easy);
        assertThat(easy).isLessThan(pointsAlone(Playtest::randomMove) / 2);
    }

    private static int pointsAlone(BiFunction<Playtest, Integer, String> player) {
        return IntStream.rangeClosed(1, 3)
                .mapToObj(seed -> match("set players=1", "seed " + seed).playOut(player))
                .flatMap(match -> match.events().stream())
                .mapToInt(event -> COSTS.getOrDefault(event.kind(), 0))
                .sum();
    }

    private static Playtest against(String atoms, String... moves) {
        return match("set atoms=3", "1 hide F8 G8 H8", "2 hide " + atoms, String.join("\n", moves));
    }

    private static Playtest match(String... lines) {
        return Playtest.of(Packed.library("BlackBox.java"), "game black-box", "set first=1", String.join("\n", lines));
    }
}
