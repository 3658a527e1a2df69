package org.arkush.web.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.scene.Figure;
import org.arkush.api.sheet.Shape;
import org.junit.jupiter.api.Test;

/** The compiler does this for inputs and panels, which have {@code Cases}. */
class KindsTest {
    @Test
    void everyFigureAndShapeHasItsRecord() {
        assertThat(kindsOf(FigureJson.class)).hasSameElementsAs(kindsOf(Figure.class));
        assertThat(kindsOf(ShapeJson.class)).containsAll(kindsOf(Shape.class));
    }

    private static List<String> kindsOf(Class<?> sealed) {
        return Stream.of(sealed.getPermittedSubclasses())
                .map(Class::getSimpleName)
                .toList();
    }
}
