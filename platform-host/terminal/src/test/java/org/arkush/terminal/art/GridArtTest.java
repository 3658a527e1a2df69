package org.arkush.terminal.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class GridArtTest {
    private static final Grid WIDEST = Grid.latin(39, 32);

    @Test
    void thirtyNineColumnsFitInEightyEvenWithTheLastCellInBrackets() {
        GridMark last =
                new GridMark(Piece.of(new Cell(38, 31)), new Figure.Highlight(), Ink.NEUTRAL, Text.verbatim("last"));
        GridPanel panel = new GridPanel("board", Text.verbatim("Board"), WIDEST, List.of(last), List.of());

        List<AttributedString> rows = new GridArt(panel, 80).rows();

        assertThat(rows).allSatisfy(row -> assertThat(row.columnLength()).isLessThanOrEqualTo(80));
        assertThat(rows.get(rows.size() - 1).toString()).startsWith("32 .").endsWith(" .[.");
        assertThat(new GridArt(panel, 100).rows().get(rows.size() - 1).toString())
                .endsWith(" .[.]");
    }
}
