package org.arkush.terminal.art;

import com.google.common.base.Strings;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arkush.api.grid.Grid;
import org.jline.utils.AttributedString;

/** The labels above a grid's columns. A two-letter label that would touch its neighbour is written vertically. */
final class ColumnLabels {
    /** The width of the row numbers. */
    static final int MARGIN = 3;

    private ColumnLabels() {}

    /** The number is a column's width in characters. */
    static List<AttributedString> over(Grid grid, int pitch) {
        if (pitch > 2 || grid.width() == grid.letters().length()) {
            return List.of(row(grid, pitch, grid::label));
        }
        IntFunction<String> padded = column -> Strings.padStart(grid.label(column), 2, ' ');
        return List.of(
                row(grid, pitch, column -> padded.apply(column).substring(0, 1)),
                row(grid, pitch, column -> padded.apply(column).substring(1)));
    }

    private static AttributedString row(Grid grid, int pitch, IntFunction<String> label) {
        String labels = IntStream.range(0, grid.width())
                .mapToObj(column -> Strings.padEnd(label.apply(column), pitch, ' '))
                .collect(Collectors.joining());
        return new AttributedString(" ".repeat(MARGIN) + labels.stripTrailing());
    }
}
