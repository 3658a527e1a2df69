package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;

/**
 * A labelled grid on squared paper.
 *
 * @param marks from the bottom up; the terminal shows a cell's topmost
 * @param lattice whether the grid names the points where the paper's lines cross, and not the cells between them
 */
public record GridPanel(
        String id,
        Text title,
        Grid grid,
        List<GridMark> marks,
        List<Tally> tallies,
        @Internal boolean lattice) implements Panel {
    public GridPanel(String id, Text title, Grid grid, List<GridMark> marks, List<Tally> tallies) {
        this(id, title, grid, marks, tallies, false);
    }

    @Internal
    public GridPanel {
        marks = List.copyOf(marks);
        tallies = List.copyOf(tallies);
    }

    @Internal
    @Override
    public <R> R match(Cases<R> cases) {
        return cases.grid(this);
    }
}
