package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;

/**
 * A labelled grid on squared paper.
 *
 * @param marks from the bottom up; the terminal shows a cell's topmost
 */
public record GridPanel(String id, Text title, Grid grid, List<GridMark> marks, List<Tally> tallies) implements Panel {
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
