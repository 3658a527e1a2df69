package org.arkush.api.open;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Place;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;

/**
 * The board that an {@link OpenGame} is played on.
 *
 * @param panel the id of its panel, for house rules to draw on
 */
public record Paper(
        String panel,
        @Internal Text title,
        Grid grid,
        @Internal Kind kind) {
    private static final int COUNTERS_IN_A_LINE = 10;

    /** What the grid's coordinates refer to. */
    @Internal
    public enum Kind {
        CELLS,
        CROSSINGS,
        PINS
    }

    @Internal
    public Paper {}

    /** Returns a board that is played on its squares. */
    public static Paper cells(int width, int height) {
        return of(Grid.latin(width, height), Kind.CELLS);
    }

    /** Returns a board that is played on the points where the paper's lines cross. The sizes count points. */
    public static Paper crossings(int width, int height) {
        return of(Grid.latin(width, height), Kind.CROSSINGS);
    }

    /** Returns a board like that of {@link #crossings}, with a dot drawn at each point. */
    public static Paper lattice(int width, int height) {
        return of(Grid.latin(width, height), Kind.PINS);
    }

    /** Returns a board of named places, which may lie anywhere. See {@link Grid#of}. */
    public static Paper places(List<Place> places) {
        return of(Grid.of(places), Kind.CELLS);
    }

    /** Returns a board of points with these names, which stand clockwise round a circle from its top. */
    public static Paper ring(String... names) {
        double radius = Math.max(2.5, names.length / 4.0);
        List<Place> points = new ArrayList<>();
        for (String name : names) {
            double angle = 2 * Math.PI * points.size() / names.length;
            points.add(Place.point(name, radius * StrictMath.sin(angle), -radius * StrictMath.cos(angle)));
        }
        return places(points);
    }

    /** Returns a triangle of circles that touch, with up to 26 rows. A1 is on top, then come B1 and B2, and so on. */
    public static Paper triangle(int rows) {
        List<Place> circles = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int index = 0; index <= row; index++) {
                String name = Grid.LATIN.charAt(row) + Integer.toString(index + 1);
                circles.add(Place.circle(name, index - row / 2.0, row * Math.sqrt(3) / 2));
            }
        }
        return places(circles);
    }

    /**
     * Returns a board of counters in rows of these lengths. Each shows the number of its row, and the third in row 2 is
     * named {@code 2.3}. A long row goes on in a second line, so that the counters stay large enough to tap.
     */
    public static Paper counters(List<Integer> rows) {
        List<Place> places = new ArrayList<>();
        double top = 0;
        for (int row = 1; row <= rows.size(); row++) {
            int length = rows.get(row - 1);
            for (int index = 0; index < length; index++) {
                int line = index / COUNTERS_IN_A_LINE;
                places.add(Place.circle(row + "." + (index + 1), index % COUNTERS_IN_A_LINE, top + line)
                        .labelled(Integer.toString(row)));
            }
            top += Math.ceil((double) length / COUNTERS_IN_A_LINE) + 0.5;
        }
        return places(places);
    }

    /** Returns this board with another panel id and title. The default id is {@code board}. */
    public Paper named(String panelId, Text panelTitle) {
        return new Paper(panelId, panelTitle, grid, kind);
    }

    /** Returns a move with this verb for each cell or point, in reading order. */
    public List<ListedMove> everywhere(String verb) {
        return ListedMove.atEach(verb, grid.cells());
    }

    /** Returns every pair of {@linkplain Grid#neighbours neighbours}, in reading order. */
    public List<Piece> edges() {
        return grid.cells().stream()
                .flatMap(from -> grid.neighbours(from).stream()
                        .filter(to -> to.compareTo(from) > 0)
                        .map(to -> Piece.of(from, to)))
                .toList();
    }

    /** Returns a move with this verb for every two cells or points, however far apart, in reading order. */
    public List<ListedMove> everyPair(String verb) {
        List<Cell> cells = grid.cells();
        return cells.stream()
                .flatMap(from -> cells.subList(grid.indexOf(from) + 1, cells.size()).stream()
                        .map(to -> ListedMove.of(verb, from, to)))
                .toList();
    }

    @Internal
    public GridPanel with(List<GridMark> marks, List<Tally> tallies) {
        List<GridMark> pins = kind == Kind.PINS
                ? List.of(new GridMark(new Piece(grid.cells()), new Figure.Pin(), Ink.NEUTRAL, Text.of("open.point")))
                : List.of();
        return new GridPanel(panel, title, grid, Immutables.joined(marks, pins), tallies, kind != Kind.CELLS);
    }

    private static Paper of(Grid grid, Kind kind) {
        return new Paper("board", Text.of("open.board"), grid, kind);
    }
}
