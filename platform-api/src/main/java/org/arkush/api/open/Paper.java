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
 * The board that an {@link OpenGame} is played on.
 *
 * @param panel the id of its panel, for house rules to draw on
 */
public record Paper(
        String panel,
        @Internal Text title,
        Grid grid,
        @Internal Kind kind) {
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
        return of(width, height, Kind.CELLS);
    }

    /** Returns a board that is played on the points where the paper's lines cross. The sizes count points. */
    public static Paper crossings(int width, int height) {
        return of(width, height, Kind.CROSSINGS);
    }

    /** Returns a board like that of {@link #crossings}, with a dot drawn at each point. */
    public static Paper lattice(int width, int height) {
        return of(width, height, Kind.PINS);
    }

    /** Returns this board with another panel id and title. The default id is {@code board}. */
    public Paper named(String panelId, Text panelTitle) {
        return new Paper(panelId, panelTitle, grid, kind);
    }

    /** Returns a move with this verb for each cell or point, in reading order. */
    public List<ListedMove> everywhere(String verb) {
        return grid.cells().stream().map(cell -> ListedMove.of(verb, cell)).toList();
    }

    /** Returns every pair of neighbours in a row or a column, in reading order. */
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
