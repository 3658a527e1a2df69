package org.arkush.fiveinarow;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;

/**
 * The rule that a side's first marks must be some distance apart.
 *
 * @param apart the distance in cells, across or down
 * @param marks how many of the first marks it applies to
 */
record Spacing(int apart, int marks, List<Cell> made) {
    static Spacing of(int apart, int marks) {
        return new Spacing(apart, apart > 1 ? marks : 0, List.of());
    }

    Spacing after(Cell cell) {
        return made.size() == marks ? this : new Spacing(apart, marks, Immutables.plus(made, cell));
    }

    /** The moves that are far enough from the marks so far. If none is, the farthest are allowed. */
    List<ListedMove> allowedAmong(List<ListedMove> free) {
        if (made.size() == marks) {
            return free;
        }
        int farthest = free.stream().mapToInt(this::distanceTo).max().orElse(0);
        return free.stream().filter(move -> distanceTo(move) == farthest).toList();
    }

    /** The distance to the nearest mark so far, capped at {@link #apart}. */
    private int distanceTo(ListedMove move) {
        Cell cell = move.cell();
        return made.stream().mapToInt(cell::stepsTo).reduce(apart, Math::min);
    }
}
