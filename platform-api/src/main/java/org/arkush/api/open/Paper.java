package org.arkush.api.open;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;

/**
 * What a game with no secrets is played on.
 *
 * @param panel the id of its panel, for house rules to draw on
 */
public record Paper(
        String panel,
        @Internal Text title,
        Grid grid,
        @Internal Kind kind) {
    /** What the grid names. */
    @Internal
    public enum Kind {
        CELLS,
        CROSSINGS,
        PINS
    }

    @Internal
    public Paper {}

    public static Paper cells(int width, int height) {
        return of(width, height, Kind.CELLS);
    }

    /** So many points across and down, where the paper's lines cross. */
    public static Paper crossings(int width, int height) {
        return of(width, height, Kind.CROSSINGS);
    }

    /** The same with a dot drawn at each. */
    public static Paper lattice(int width, int height) {
        return of(width, height, Kind.PINS);
    }

    public Paper named(String panelId, Text panelTitle) {
        return new Paper(panelId, panelTitle, grid, kind);
    }

    /** A move with this verb for each cell or point, in reading order. */
    public List<ListedMove> everywhere(String verb) {
        return grid.cells().stream().map(cell -> ListedMove.of(verb, cell)).toList();
    }

    /** Every pair of neighbours in a row or a column, in reading order. */
    public List<Piece> edges() {
        return grid.cells().stream()
                .flatMap(from -> Stream.of(from.shifted(1, 0), from.shifted(0, 1))
                        .filter(grid::contains)
                        .map(to -> Piece.of(from, to)))
                .toList();
    }

    GridPanel with(List<GridMark> marks, List<Tally> tallies) {
        List<GridMark> pins = kind == Kind.PINS
                ? List.of(new GridMark(new Piece(grid.cells()), new Figure.Pin(), Ink.NEUTRAL, Text.of("open.point")))
                : List.of();
        return new GridPanel(panel, title, grid, Immutables.joined(marks, pins), tallies, kind != Kind.CELLS);
    }

    private static Paper of(int width, int height, Kind kind) {
        return new Paper("board", Text.of("open.board"), Grid.latin(width, height), kind);
    }
}
