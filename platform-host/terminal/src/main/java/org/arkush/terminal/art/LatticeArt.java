package org.arkush.terminal.art;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A lattice in characters, with room between its points for lines and patches. */
final class LatticeArt implements BoardArt {
    private static final int DOWN = 2;
    private static final int TALLEST = 26;
    private static final int NEAR = 3;

    /** Each side's strokes: horizontal, vertical and the two diagonals, falling and then rising. */
    private static final List<String> USUAL = List.of("─│╲╱", "┄┆⠡⠌", "╍╏⠣⠜", "~≀↘↗");

    private static final String HIGHLIGHTED = "═║╲╱";
    private static final String BOLD = "━┃╲╱";

    private final Grid grid;
    private final List<GridMark> marks;
    private final Signs signs;
    private final int across;
    private final Set<Piece> highlighted;
    private final Map<Cell, AttributedString> characters = new HashMap<>();

    LatticeArt(GridPanel panel, int width) {
        this.grid = panel.grid();
        this.marks = panel.marks();
        this.signs = new Signs(panel);
        this.across = ColumnLabels.MARGIN + 4 * grid.width() - 2 <= width ? 4 : 2;
        this.highlighted = marks.stream()
                .filter(mark -> mark.figure() instanceof Figure.Highlight)
                .map(GridMark::place)
                .collect(Collectors.toSet());
        grid.cells().forEach(point -> characters.put(spotOf(point), new AttributedString("·", InkStyles.of(Ink.HINT))));
        marks.forEach(this::drawBetweenPoints);
        marks.stream().filter(mark -> mark.figure() instanceof Figure.Pin).forEach(this::drawOnPoints);
        marks.stream().filter(mark -> !(mark.figure() instanceof Figure.Pin)).forEach(this::drawOnPoints);
    }

    /** A lattice with nothing between its points needs no more room than cells do. */
    static boolean suits(GridPanel panel) {
        return panel.marks().stream()
                .anyMatch(mark -> mark.figure() instanceof Figure.Pin
                        || (panel.lattice() && !BoardArt.cornersOf(mark).isEmpty()));
    }

    @Override
    public List<AttributedString> rows() {
        List<AttributedString> rows = new ArrayList<>(ColumnLabels.over(grid, across));
        IntSummaryStatistics shown = rowsToShow();
        for (int y = shown.getMin() * DOWN; y <= shown.getMax() * DOWN; y++) {
            AttributedStringBuilder line = new AttributedStringBuilder()
                    .append(y % DOWN == 0 ? String.format(Locale.ROOT, "%2d ", y / DOWN + 1) : "   ");
            for (int x = 0; x <= (grid.width() - 1) * across; x++) {
                line.append(characters.getOrDefault(new Cell(x, y), new AttributedString(" ")));
            }
            rows.add(line.toAttributedString());
        }
        return rows;
    }

    @Override
    public Stream<AttributedString> legend(Words words) {
        Set<Text> written = new HashSet<>();
        return marks.stream()
                .filter(mark -> !(mark.figure() instanceof Figure.Writing) || written.add(mark.label()))
                .flatMap(mark ->
                        key(mark).stream().map(key -> InkStyles.text(key + " " + words.say(mark.label()), mark.ink())));
    }

    /** All of them, unless the lattice is taller than any terminal. Then they are those near a mark. */
    private IntSummaryStatistics rowsToShow() {
        IntSummaryStatistics marked = marks.stream()
                .flatMap(mark -> Stream.concat(mark.place().cells().stream(), BoardArt.cornersOf(mark).stream()))
                .mapToInt(Cell::row)
                .summaryStatistics();
        return IntStream.range(0, grid.height())
                .filter(row ->
                        grid.height() <= TALLEST || (row >= marked.getMin() - NEAR && row <= marked.getMax() + NEAR))
                .summaryStatistics();
    }

    private Optional<String> key(GridMark mark) {
        if (!BoardArt.cornersOf(mark).isEmpty()) {
            return Optional.of(strokesOf(mark).substring(0, 1));
        } else if (mark.figure() instanceof Figure.Doodle || mark.figure() instanceof Figure.Writing) {
            return Optional.of(signs.of(mark).toString());
        }
        boolean doublesALink = mark.figure() instanceof Figure.Highlight
                && marks.stream()
                        .anyMatch(other -> other.figure() instanceof Figure.Link
                                && other.place().equals(mark.place()));
        return doublesALink ? Optional.of(HIGHLIGHTED.substring(0, 1)) : Optional.empty();
    }

    private void drawBetweenPoints(GridMark mark) {
        List<Cell> corners = BoardArt.cornersOf(mark);
        String strokes = highlighted.contains(mark.place()) ? HIGHLIGHTED : strokesOf(mark);
        for (int corner = 1; corner < corners.size(); corner++) {
            line(corners.get(corner - 1), corners.get(corner), strokes, InkStyles.of(mark.ink()));
        }
        if (mark.figure() instanceof Figure.Patch patch) {
            Cell from = spotOf(mark.place().cells().get(0));
            Cell to = spotOf(mark.place().cells().get(mark.place().size() - 1));
            characters.put(
                    new Cell((from.column() + to.column()) / 2, (from.row() + to.row()) / 2),
                    InkStyles.text(patch.caption(), mark.ink()));
        }
    }

    private void drawOnPoints(GridMark mark) {
        if (!mark.figure().symbol().isEmpty()) {
            AttributedString sign = signs.of(mark);
            for (Cell point : mark.place().cells()) {
                characters.put(spotOf(point), sign);
                // A longer sign takes the room of what follows it.
                for (int more = 1; more < sign.columnLength(); more++) {
                    characters.put(spotOf(point).shifted(more, 0), AttributedString.EMPTY);
                }
            }
        }
    }

    private void line(Cell fromPoint, Cell toPoint, String strokes, AttributedStyle pen) {
        Cell from = spotOf(fromPoint);
        int right = spotOf(toPoint).column() - from.column();
        int down = spotOf(toPoint).row() - from.row();
        char stroke = strokes.charAt(down == 0 ? 0 : right == 0 ? 1 : right * down > 0 ? 2 : 3);
        int length = Math.abs(down == 0 ? right : down);
        for (int step = 0; step <= length && length > 0; step++) {
            Cell spot = from.shifted(right * step / length, down * step / length);
            boolean isAPoint = spot.column() % across == 0 && spot.row() % DOWN == 0;
            boolean crosses = String.valueOf(stroke)
                    .concat(String.valueOf(characters.get(spot)))
                    .matches("╲╱|╱╲");
            characters.put(spot, new AttributedString(isAPoint ? "+" : crosses ? "╳" : String.valueOf(stroke), pen));
        }
    }

    private Cell spotOf(Cell point) {
        return new Cell(point.column() * across, point.row() * DOWN);
    }

    private static String strokesOf(GridMark mark) {
        boolean bold = mark.figure() instanceof Figure.Path path && path.pen() == Figure.Path.Pen.BOLD;
        return bold ? BOLD : USUAL.get(InkStyles.sideOf(mark.ink()));
    }
}
