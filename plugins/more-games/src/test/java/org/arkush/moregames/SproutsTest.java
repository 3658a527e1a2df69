package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SproutsTest {
    private final Playtest match = match(1);

    @Test
    void aLineByHandSproutsASpotOnItsMiddleThatHasRoomForOneMoreEnd() {
        List<Point> spots = liveSpots();
        assertThat(match.answer(1, "draw " + spots.get(0) + " " + spots.get(1))).isEqualTo("joined");

        Point middle = spots.get(0).towards(spots.get(1), spots.get(0).distanceTo(spots.get(1)) / 2);
        assertThat(liveSpots().get(3).distanceTo(middle)).isLessThan(3);
        assertThat(match.refusal(2, "draw 4 4")).startsWith("Spot 4 has no room");
        match.play(2, "draw 4 3");
        assertThat(match.refusal(1, "draw 1 4")).startsWith("Spot 4 has no room");
    }

    @Test
    void aLineThatBreaksARuleIsRefusedWithThePlaceAndCostsNothing() {
        List<Point> spots = liveSpots();
        Point one = spots.get(0);
        assertThat(match.refusal(1, "draw " + one + " 1 1")).endsWith("there is none at 1 1.");
        assertThat(match.refusal(1, "draw " + one + " " + spots.get(2) + " " + spots.get(1)))
                .startsWith("The line touches spot 3");
        assertThat(match.refusal(1, "draw " + one + " 0 0 " + spots.get(1))).contains("edge of the sheet, at 0 0");
        String figureOfEight = String.join(
                " ",
                "" + one,
                "" + one.shifted(10, 5),
                "" + one.shifted(20, -5),
                "" + one.shifted(20, 5),
                "" + one.shifted(10, -5),
                "" + one);
        assertThat(match.refusal(1, "draw " + figureOfEight))
                .startsWith("The line touches a line (at " + Math.round(one.x() + 15) + " " + Math.round(one.y()));
        assertThat(match.refusal(1, "draw 1 9")).isEqualTo("There is no spot “9”. They are numbered from 1 to 3.");
        assertThat(match.waiting()).containsExactly(1);
    }

    @Test
    void twoLoopsThatArePlayedOutEndTheMatchThoughSpotsAreLeft() {
        Playtest two = match(1, "set spots=2");
        two.play(1, "draw 1 1");
        two.play(2, "draw 1 3");
        assertThat(two.refusal(1, "draw 4 2")).contains("cut them off");
        two.play(1, "draw 2 2");
        two.play(2, "draw 2 5");
        assertThat(two.winners()).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"HARD, NORMAL", "NORMAL, EASY", "EASY, GENTLE"})
    void eachLevelBeatsTheOneBelow(Bot.Level stronger, Bot.Level weaker) {
        long wins = IntStream.range(0, 20)
                .filter(seed -> match(seed)
                        .playOut((game, seat) -> game.botMove(seat, seat == 1 + seed % 2 ? stronger : weaker))
                        .winners()
                        .contains(1 + seed % 2))
                .count();
        assertThat(wins).isGreaterThan(11);
    }

    private List<Point> liveSpots() {
        Input.Freehand line = (Input.Freehand)
                match.scene(match.waiting().get(0)).prompts().get(0).input();
        return line.ends().stream().map(Shape.Disc::centre).toList();
    }

    private static Playtest match(int seed, String... more) {
        return Playtest.of(
                Packed.library("sprouts"), "game sprouts", "seed " + seed, "set first=1", String.join("\n", more));
    }
}
