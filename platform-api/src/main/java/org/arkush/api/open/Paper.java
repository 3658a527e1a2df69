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
 * @param lattice whether it is played on the points where the lines cross, which the grid then names, and not in the
 *     cells
 */
public record Paper(String panel, Text title, Grid grid, boolean lattice) {
    @Internal
    public Paper {}

    public static Paper cells(int width, int height) {
        return new Paper("board", Text.of("open.board"), Grid.latin(width, height), false);
    }

    /** So many points across and down. */
    public static Paper lattice(int width, int height) {
        return new Paper("board", Text.of("open.board"), Grid.latin(width, height), true);
    }

    public Paper named(String panelId, Text panelTitle) {
        return new Paper(panelId, panelTitle, grid, lattice);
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
        GridMark points = new GridMark(new Piece(grid.cells()), new Figure.Pin(), Ink.NEUTRAL, Text.of("open.point"));
        return new GridPanel(panel, title, grid, lattice ? Immutables.plus(marks, points) : marks, tallies);
    }
}
