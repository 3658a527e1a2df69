package org.arkush.paperracing.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.arkush.api.scene.Panel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class LongStrokesTest {
    private static final String GAME = "game paper-racing\nset first=1";
    private static final String ROAD = "set tracks.own.road=M";

    /** A level line of 111 points, every other one a millimetre lower. */
    private static final String SHAKY = IntStream.range(0, 111)
            .mapToObj(step -> (22 + step) + " " + (80 + step % 2))
            .collect(joining(" "));

    @Test
    void aStrokeWithVeryManyPointsIsThinnedOutButNotInAMatchOfAnEarlierRelease() {
        Panel straight = paperOf(GAME, ROAD + "22 80 132 80");

        assertThat(paperOf(GAME, ROAD + SHAKY)).isEqualTo(straight);
        assertThat(paperOf("arkush 1.1.0", GAME, ROAD + SHAKY)).isNotEqualTo(straight);
    }

    @Test
    void aScribbleGetsItsRefusal() {
        String scribble =
                new Random(1).ints(1280, 15, 100).mapToObj(Integer::toString).collect(joining(" "));

        assertThat(Playtest.setupRefusal(GAME, ROAD + scribble)).isPresent();
    }

    @Test
    void soDoesAStrokeThatNeverLeavesItsPlace() {
        assertThat(Playtest.setupRefusal(GAME, ROAD + "50 50 ".repeat(100)).orElseThrow())
                .contains("too short");
    }

    private static Panel paperOf(String... header) {
        return Playtest.of(header).scene(1).panels().get(0);
    }
}
