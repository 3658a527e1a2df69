package org.arkush.terminal.art;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Place;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.sheet.Point;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;

/** A board of named places: each place as text where it lies, and the lines between them in Braille dots. */
final class PlacesArt implements BoardArt {
    /** How many characters a place gets if the terminal is wide enough. {@code [10']} needs five. */
    private static final int ROOMY = 6;

    /** Which dots of a line each side inks, over and over, and a sample of that for the legend. */
    private static final List<String> DASHES = List.of("#", "#..", "####..", "###..#..");

    private static final List<String> SAMPLES = List.of("⠒⠒⠒", "⠂⠐⠀", "⠒⠒⠀", "⠒⠂⠐");

    private final Grid grid;
    private final List<GridMark> lines;
    private final Signs signs;
    private final DoubleSummaryStatistics xs;
    private final DoubleSummaryStatistics ys;
    private final int columnsToACell;
    private final double rowsToACell;

    PlacesArt(GridPanel panel, int width) {
        this.grid = panel.grid();
        this.lines = panel.marks().stream()
                .filter(mark -> !BoardArt.cornersOf(mark).isEmpty())
                .toList();
        this.signs = new Signs(panel);
        this.xs = centres().mapToDouble(Point::x).summaryStatistics();
        this.ys = centres().mapToDouble(Point::y).summaryStatistics();
        this.columnsToACell = (int) Math.max(1, Math.min(ROOMY, width / (xs.getMax() - xs.getMin() + 1)));
        this.rowsToACell =
                rowsToACell(centres().mapToDouble(Point::y).distinct().sorted().toArray());
    }

    /** About two, and such that the closest rows of places are a whole number of lines apart. */
    private static double rowsToACell(double[] heights) {
        double closest = IntStream.range(1, heights.length)
                .mapToDouble(index -> heights[index] - heights[index - 1])
                .filter(gap -> gap >= 0.5)
                .min()
                .orElse(1);
        return Math.round(2 * closest) / closest;
    }

    @Override
    public List<AttributedString> rows() {
        int columns = (int) Math.ceil((xs.getMax() - xs.getMin() + 1) * columnsToACell);
        Canvas canvas = new Canvas(columns, (int) Math.round((ys.getMax() - ys.getMin()) * rowsToACell) + 1);
        for (Place place : grid.places()) {
            place.joined().forEach(name -> draw(place, placeOf(grid.readCell(name)), "#....", Ink.HINT, canvas));
        }
        for (GridMark line : lines) {
            List<Place> corners = BoardArt.cornersOf(line).stream()
                    .filter(grid::contains)
                    .map(this::placeOf)
                    .toList();
            String dashes = DASHES.get(InkStyles.sideOf(line.ink()));
            for (int corner = 1; corner < corners.size(); corner++) {
                draw(corners.get(corner - 1), corners.get(corner), dashes, line.ink(), canvas);
            }
        }
        for (Cell cell : grid.cells()) {
            Point at = inDots(placeOf(cell));
            Ink ink = signs.topmostAt(cell).map(GridMark::ink).orElse(Ink.NEUTRAL);
            canvas.write(textOf(cell), Math.floor(at.x()), at.y(), ink);
        }
        return canvas.rows(" ".repeat(columns));
    }

    /** Lines that cross are hard to follow in dots, so the legend names each one. */
    @Override
    public Stream<AttributedString> legend(Words words) {
        Stream<AttributedString> named = lines.stream()
                .collect(groupingBy(
                        line -> InkStyles.text(
                                SAMPLES.get(InkStyles.sideOf(line.ink())) + " " + words.say(line.label()), line.ink()),
                        LinkedHashMap::new,
                        mapping(this::nameOf, joining(" "))))
                .entrySet()
                .stream()
                .map(each -> AttributedString.join(
                        new AttributedString(": "), each.getKey(), new AttributedString(each.getValue())));
        return Stream.concat(named, signs.legend(words));
    }

    private String nameOf(GridMark line) {
        return BoardArt.cornersOf(line).stream()
                .filter(grid::contains)
                .map(grid::name)
                .collect(joining("–"));
    }

    private String textOf(Cell cell) {
        Place place = placeOf(cell);
        Optional<String> sign = signs.topmostAt(cell).map(mark -> signs.of(mark).toString());
        String text = switch (place.look()) {
            case NOTHING -> sign.orElse("");
            case POINT -> place.label() + sign.map(each -> "=" + each).orElse("");
            case CIRCLE -> sign.orElse("(" + place.label() + ")");
            case SQUARE -> sign.orElse(place.label().isEmpty() ? "." : place.label());
        };
        return signs.isHighlighted(cell) ? "[" + text + "]" : text;
    }

    private void draw(Place one, Place other, String dashes, Ink ink, Canvas canvas) {
        Point from = inDots(one);
        Point to = inDots(other);
        int steps = (int) Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        for (int step = 0; step <= steps; step++) {
            if (dashes.charAt(step % dashes.length()) == '#') {
                double share = (double) step / steps;
                canvas.plot(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share, ink);
            }
        }
    }

    /** The middle of a dot near the middle of the character that the place falls in. */
    private Point inDots(Place place) {
        return new Point(
                2 * Math.floor((place.centre().x() - xs.getMin() + 0.5) * columnsToACell) + 1.5,
                4 * Math.rint((place.centre().y() - ys.getMin()) * rowsToACell) + 2.5);
    }

    private Place placeOf(Cell cell) {
        return grid.places().get(grid.indexOf(cell));
    }

    private Stream<Point> centres() {
        return grid.places().stream().map(Place::centre);
    }
}
