package org.arkush.terminal.art;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A grid panel in characters, two to a cell. */
final class GridArt {
    private static final AttributedString BLANK = new AttributedString(".", InkStyles.of(Ink.HINT));

    private final GridPanel panel;
    private final Grid grid;
    private final Map<Cell, GridMark> topmost = new HashMap<>();
    private final Set<Cell> highlighted = new HashSet<>();

    GridArt(GridPanel panel) {
        this.panel = panel;
        this.grid = panel.grid();
        for (GridMark mark : panel.marks()) {
            if (mark.figure() instanceof Figure.Highlight) {
                highlighted.addAll(mark.place().cells());
            } else if (!mark.figure().symbol().isEmpty()) {
                mark.place().cells().forEach(cell -> topmost.put(cell, mark));
            }
        }
    }

    List<AttributedString> rows(int width) {
        List<AttributedString> rows = new ArrayList<>(ColumnLabels.over(grid, 2));
        // The column for a closing bracket is dropped if the grid fits only without it.
        int lastGap = 2 * grid.width() + 2 == width ? grid.width() - 1 : grid.width();
        for (int row = 0; row < grid.height(); row++) {
            AttributedStringBuilder line =
                    new AttributedStringBuilder().append(String.format(Locale.ROOT, "%2d", row + 1));
            for (int column = 0; column <= lastGap; column++) {
                Cell cell = new Cell(column, row);
                AttributedString sign = Optional.ofNullable(topmost.get(cell))
                        .map(GridArt::symbol)
                        .orElse(BLANK);
                // A two-digit number also fills the gap before its cell.
                if (sign.columnLength() < 2) {
                    line.append(gapBefore(cell));
                }
                if (column < grid.width()) {
                    line.append(sign);
                }
            }
            rows.add(line.toAttributedString());
        }
        return rows;
    }

    /** The legend: what each visible symbol means, and the places of the frames, which cannot be drawn. */
    Stream<AttributedString> legend(Words words) {
        Set<Text> written = new HashSet<>();
        return panel.marks().stream()
                .filter(mark -> !(mark.figure() instanceof Figure.Writing) || written.add(mark.label()))
                .flatMap(mark -> key(mark, words).stream()
                        .map(key -> new AttributedStringBuilder()
                                .append(key)
                                .append(' ')
                                .append(Printable.of(words.say(mark.label())))
                                .toAttributedString()));
    }

    private Optional<AttributedString> key(GridMark mark, Words words) {
        List<Cell> cells = mark.place().cells();
        if (mark.figure() instanceof Figure.Highlight) {
            return Optional.of(new AttributedString("[ ]"));
        } else if (mark.figure() instanceof Figure.Frame) {
            String corners = grid.name(cells.get(0)) + ":" + grid.name(cells.get(cells.size() - 1));
            return Optional.of(new AttributedString(Printable.of(words.say(panel.title())) + ", " + corners));
        }
        return Optional.of(symbol(mark))
                .filter(symbol -> cells.stream().anyMatch(cell -> mark.equals(topmost.get(cell))));
    }

    private char gapBefore(Cell cell) {
        boolean opens = highlighted.contains(cell);
        return opens == highlighted.contains(cell.shifted(-1, 0)) ? ' ' : opens ? '[' : ']';
    }

    private static AttributedString symbol(GridMark mark) {
        return InkStyles.text(mark.figure().symbol(), mark.ink());
    }
}
