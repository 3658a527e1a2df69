package org.arkush.api.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static final Grid REPUBLIC = new Grid("РЕСПУБЛІКА", 10);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Б-2",
                "б2",
                "Б 2",
                "2Б",
                "2-б",
                "Б–2",
                "Б—2",
                "Б−2",
                "Б\u00a02",
                " Б - 2 ",
                "Б\u20112",
                "B2",
                "б\u200b2"
            })
    void aCellIsReadAsPeopleGiveIt(String typed) {
        assertThat(REPUBLIC.readCell(typed)).isEqualTo(new Cell(5, 1));
    }

    @ParameterizedTest
    @CsvSource({"C,С", "R,Р", "S,С", "Y,У", "U,У", "I,І", "K,К", "A,А", "E,Е", "L,Л"})
    void aLatinLetterIsTakenWhenItLeavesOneLabel(String typed, String label) {
        assertThat(REPUBLIC.name(REPUBLIC.readCell(typed + "1"))).isEqualTo(label + "-1");
    }

    @ParameterizedTest
    @CsvSource({"С,C", "Б,B", "В,B", "Д,D", "Н,H", "Ф,F"})
    void aCyrillicLetterIsTakenWhenItLeavesOneLabel(String typed, String label) {
        Grid latin = Grid.latin(10, 10);
        assertThat(latin.name(latin.readCell(typed + "1"))).isEqualTo(label + "-1");
    }

    @Test
    void aLetterThatLeavesTwoLabelsIsRefusedWithBoth() {
        assertThat(refusalOf("P1")).isEqualTo(Text.of("cell.ambiguous", "P", List.of("Р", "П")));
    }

    @Test
    void marksAboveALetterMakeItAnother() {
        assertThat(refusalOf("Ї1").key()).isEqualTo("cell.no-column");
        assertThat(refusalOf("І\u03081").key()).isEqualTo("cell.no-column");
        assertThatThrownBy(() -> new Grid("ЖЗИ", 3).readCell("Й1")).hasMessageContaining("cell.no-column");
    }

    @ParameterizedTest
    @CsvSource({
        "'',cell.missing",
        "Б,cell.unreadable",
        "7,cell.unreadable",
        "Б0,cell.no-row",
        "Б11,cell.no-row",
        "Б99999999999,cell.unreadable",
        "Б2 Б3,cell.just-one"
    })
    void anythingElseIsRefusedWithItsCause(String typed, String cause) {
        assertThat(refusalOf(typed).key()).isEqualTo(cause);
    }

    @Test
    void aRunIsReadFromEitherEndAndRunsJoin() {
        assertThat(REPUBLIC.readPieces("С1:Р1, р 3 : е 3 + Е4  Л9"))
                .containsExactly(
                        Piece.line(3),
                        Piece.of(new Cell(0, 2), new Cell(1, 2), new Cell(1, 3)),
                        Piece.of(new Cell(6, 8)));
        assertThatThrownBy(() -> REPUBLIC.readPieces("Р1:Е2")).hasMessageContaining("cell.slanted-run");
    }

    @Property(seed = "1", tries = 200)
    void anyPieceReadsBackFromItsName(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int size) {
        Grid grid = new Grid(Grid.UKRAINIAN.substring(0, 7), 12);
        Piece piece = new Piece(new Random(seed)
                .ints(size, 0, grid.area())
                .mapToObj(grid::cellAt)
                .toList());
        assertThat(grid.readPieces(grid.name(piece))).containsExactly(piece);
    }

    private static Text refusalOf(String typed) {
        return catchThrowableOfType(Refusal.class, () -> REPUBLIC.readCell(typed))
                .reason();
    }
}
