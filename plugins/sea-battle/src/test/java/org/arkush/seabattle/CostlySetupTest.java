package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class CostlySetupTest {
    private static final String GAME = "game sea-battle";
    private static final String GREAT_SEA = "set width=26\nset height=26\nset shapes=bent\nset fleet=5,1";

    /** It is reckoned at its loops, though it never comes to them. */
    private static final String LOOPS = "set formula.may-lie=top > 0 || "
            + "[1,2,3,4,5].all(a, [1,2,3,4,5].all(b, [1,2,3,4,5].all(c, a + b + c > top)))";

    @Test
    void aLongFormulaIsRefusedOnlyWhereShipsCanLieInVeryManyWays() {
        assertThat(Playtest.setupRefusal(GAME, GREAT_SEA, LOOPS).orElseThrow()).contains("may-lie", "too long");
        assertThat(Playtest.setupRefusal(GAME, LOOPS)).isEmpty();
        assertThat(Playtest.setupRefusal(GAME, GREAT_SEA, "set formula.may-lie=top > 1"))
                .isEmpty();
    }

    @Test
    void aMatchOfAnEarlierReleaseStillOpensWithIt() {
        assertThat(Playtest.of("arkush 1.1.0", GAME, GREAT_SEA, LOOPS, "1 place random")
                        .waiting())
                .containsExactly(2);
    }
}
