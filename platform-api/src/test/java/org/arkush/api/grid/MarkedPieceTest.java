package org.arkush.api.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkedPieceTest {
    private static final Grid GRID = Grid.latin(10, 10);
    private static final MarkedPiece PLANE = MarkedPiece.read("..H../XXXXX/..X../.XXX.");

    @ParameterizedTest
    @ValueSource(strings = {".H./XXX", " .h. / xxx /", ".Н.\nХХХ", "…../..H/.XXX", "_H_ XXX", "-H/XXX"})
    void aShapeIsReadAsPeopleTypeIt(String typed) {
        assertThat(MarkedPiece.read(typed).rows()).isEqualTo(".H./XXX");
    }

    @ParameterizedTest
    @CsvSource({
        "'',shape.empty",
        "../..,shape.empty",
        "X.X,shape.in-parts",
        "X./.X,shape.in-parts",
        "X//X,shape.in-parts",
        "XO,shape.bad-sign",
        "X🐉,shape.bad-sign"
    })
    void aBadShapeGetsItsCause(String typed, String cause) {
        assertThat(refusalOf(typed)).isEqualTo(cause);
    }

    @Test
    void aShapeIsAtMost26EachWay() {
        assertThat(MarkedPiece.read("X/".repeat(26)).place().size()).isEqualTo(26);
        assertThat(MarkedPiece.read("X".repeat(26)).place().size()).isEqualTo(26);
        assertThat(refusalOf("X/".repeat(26) + "X")).isEqualTo("shape.too-big");
        assertThat(refusalOf("X".repeat(27))).isEqualTo("shape.too-big");
    }

    @ParameterizedTest
    @CsvSource({"X,1", "XX,2", "HX,4", "XHX,2", "XX/XX,1", "HX/XX,4", "X./X./XX,8", "..H../XXXXX/..X../.XXX.,4"})
    void marksTellFormsApart(String rows, int forms) {
        assertThat(MarkedPiece.read(rows).forms()).hasSize(forms);
    }

    @Test
    void marksTurnWithTheirCells() {
        assertThat(MarkedPiece.read("HX/X.").forms())
                .map(MarkedPiece::rows)
                .containsExactlyInAnyOrder("HX/X.", "XH/.X", ".X/XH", "X./HX");
    }

    @Test
    void everyFormIsReadBackFromItsName() {
        List<MarkedPiece> pieces = Stream.of("plane", "літак-2", "b2", "")
                .flatMap(kind -> PLANE.ofKind(kind).forms().stream())
                .map(form -> form.shifted(3, 5))
                .toList();
        assertThat(GRID.readMarkedPieces(pieces.stream().map(GRID::name).collect(Collectors.joining(" "))))
                .isEqualTo(pieces);
    }

    @Test
    void markedAndPlainPiecesAreTypedTogether() {
        assertThat(GRID.readMarkedPieces("Sub = a1:a3!a2, C1 D5:E5!"))
                .map(GRID::name)
                .containsExactly("sub=A1:A3!A2", "C1", "D5:E5");
    }

    private static String refusalOf(String typed) {
        return catchThrowableOfType(Refusal.class, () -> MarkedPiece.read(typed))
                .reason()
                .key();
    }
}
