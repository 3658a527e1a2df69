package org.arkush.api.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class DashesTest {
    private static final Point FROM = new Point(0, 5);

    @Test
    void theEdgeCutsTheLastDash() {
        assertThat(new Dashes(FROM, 2, 10, 5, 300).through(new Point(1, 5), new Box(0, 0, 20, 20)))
                .containsExactly(Shape.line(0, 2, 5, 12, 5), Shape.line(0, 17, 5, 20, 5));
    }

    @Test
    void aLineThatWouldNeverReachTheEdgeCannotBeMade() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Dashes(FROM, 2, 0, 0, 300))
                .withMessageContaining("dashes of 0");
    }
}
