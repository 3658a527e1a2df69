package org.arkush.terminal.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A grid of cells, each as wide as the widest sign. The gaps between them hold the brackets of a highlight. */
final class GridArt implements BoardArt {
    private static final AttributedString BLANK = new AttributedString(".", InkStyles.of(Ink.HINT));

    private final Grid grid;
    private final Signs signs;
    private final int width;

    GridArt(GridPanel panel, int width) {
        this.grid = panel.grid();
        this.signs = new Signs(panel);
        this.width = width;
    }

    @Override
    public List<AttributedString> rows() {
        int widest = signs.widest();
        List<AttributedString> rows = new ArrayList<>(ColumnLabels.over(grid, widest + 1));
        for (int row = 0; row < grid.height(); row++) {
            AttributedStringBuilder line =
                    new AttributedStringBuilder().append(String.format(Locale.ROOT, "%2d", row + 1));
            for (int column = 0; column < grid.width(); column++) {
                Cell cell = new Cell(column, row);
                AttributedString sign = signs.topmostAt(cell).map(signs::of).orElse(BLANK);
                line.append(gapBefore(cell)).append(sign).append(" ".repeat(widest - sign.columnLength()));
            }
            // The column for a closing bracket is dropped if the grid fits only without it.
            if (line.columnLength() != width) {
                line.append(gapBefore(new Cell(grid.width(), row)));
            }
            rows.add(line.toAttributedString());
        }
        return rows;
    }

    @Override
    public Stream<AttributedString> legend(Words words) {
        return signs.legend(words);
    }

    private char gapBefore(Cell cell) {
        boolean opens = signs.isHighlighted(cell);
        return opens == signs.isHighlighted(cell.shifted(-1, 0)) ? ' ' : opens ? '[' : ']';
    }
}
