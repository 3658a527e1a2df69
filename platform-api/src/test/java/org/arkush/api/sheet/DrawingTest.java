package org.arkush.api.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.arkush.api.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            M0 0 L10 0 L10 5          | M0 0 10 0 10 5
            m1,1 2,0 v3 h-2 z         | M1 1 3 1 3 4 1 4 1 1
            M1 1H4V2Z l1 1            | M1 1 4 1 4 2 1 1 2 2
            M0 0h1z m2 2h1            | M0 0 1 0 0 0 M2 2 3 2
            M.5.5-1e1-2               | M0.5 0.5 -10 -2
            0 0 10 0 10 5; 3 3 4 −4;  | M0 0 10 0 10 5 M3 3 4 -4
            0,0 10,0 ;3,3 4,4,        | M0 0 10 0 M3 3 4 4
            M9 9 M0 0 L1 1 M5 5       | M0 0 1 1
            M0 0 A0 0 0 0 1 10 0      | M0 0 10 0
            """)
    void straightStrokesAreReadAsSvgHasThem(String typed, String points) {
        Drawing drawing = Drawing.read(typed);
        assertThat(Drawing.of(drawing.strokes()).path()).isEqualTo(points);
        assertThat(Drawing.read(drawing.path())).isEqualTo(drawing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            M0 0 Q5 10 10 0              | 4  | 5 5
            M0 0 Q5 10 10 0 T20 0        | 12 | 15 -5
            M0 0 C0 8 8 8 8 0            | 4  | 4 6
            M0 0 c0 8 8 8 8 0 s8 -8 8 0  | 12 | 12 -6
            M0 0 A5 5 0 0 1 10 0         | 4  | 5 -5
            M0 0 a1 1 0 0010 0           | 4  | 5 5
            M0 0 A5 5 0 0 1 8 0          | 4  | 4 -2
            M0 0 A5 5 0 1 1 8 0          | 4  | 4 -8
            M0 0 A5 5 0 1 0 8 0          | 4  | 4 8
            M0 0 A10 2 90 0 1 0 20       | 4  | 2 10
            """)
    void aCurveGoesThroughItsMiddle(String path, int index, String middle) {
        assertThat(Drawing.read(path).points().get(index)).hasToString(middle);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            L1 1                   | drawing.unreadable
            M0 0 L1                | drawing.unreadable
            M0 0 1 1z 2 2          | drawing.unreadable
            M0 0 A1 1 0 2 0 1 1    | drawing.unreadable
            M0 0 1 1" onload="x    | drawing.unreadable
            M0 0 NaN 1             | drawing.unreadable
            M0 0 1e999 1           | drawing.too-far
            M0 0 A1e200 1e200 0 1 1 1 0 | drawing.too-far
            """)
    void aBadDrawingGetsItsCause(String typed, String cause) {
        assertThat(refusalOf(typed)).isEqualTo(cause);
    }

    @Test
    void itHasAtMost800PointsIn4000Characters() {
        assertThat(Drawing.read("M0 0" + "h1".repeat(799)).points()).hasSize(800);
        assertThat(refusalOf("M0 0" + "h1".repeat(800))).isEqualTo("drawing.too-many-points");
        assertThat(refusalOf("M0 0 1 1." + "0".repeat(3992))).isEqualTo("drawing.too-long");
    }

    @Test
    void itsKeptFormIsNeverTooLongToBeReadAgain() {
        assertThat(refusalOf("0 0 1 1." + "0".repeat(3992))).isEqualTo("drawing.too-long");
    }

    @Test
    void aPenThatOnlyMovedHasDrawnNothing() {
        assertThat(Drawing.read("M3 3").isEmpty()).isTrue();
        assertThat(Drawing.read(" ")).isEqualTo(Drawing.NONE);
    }

    @Test
    void itIsStretchedToFillABox() {
        Box box = new Box(0, 0, 20, 10);
        assertThat(Drawing.read("1 1 2 3 3 1").filling(box).path()).isEqualTo("M0 0 10 10 20 0");
        assertThat(Drawing.read("1 1 3 1").filling(box).path()).isEqualTo("M0 5 20 5");
    }

    private static String refusalOf(String typed) {
        return catchThrowableOfType(Refusal.class, () -> Drawing.read(typed))
                .reason()
                .key();
    }
}
