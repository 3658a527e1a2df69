package org.arkush.api.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlacedShapesTest {
    private static final List<Shape> FLAG = List.of(Shape.line(1, 0, 0, 2, 3), Shape.ring(1, 1, 4));
    private static final Point AT = new Point(10, 20);

    @Test
    void theyAreAListOfTheMovedShapes() {
        List<Shape> moved = List.of(Shape.line(1, 10, 20, 8, 23), Shape.ring(9, 21, 4));

        assertThat(Shape.allMirroredAt(AT, FLAG))
                .isEqualTo(moved)
                .hasSameHashCodeAs(moved)
                .isNotEqualTo(Shape.allAt(AT, FLAG));
        assertThat(Shape.allAt(AT, FLAG).subList(1, 2)).containsExactly(Shape.ring(11, 21, 4));
    }
}
