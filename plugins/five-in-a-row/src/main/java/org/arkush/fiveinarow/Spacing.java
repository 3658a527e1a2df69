package org.arkush.fiveinarow;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;

/**
 * A side's first marks, where they must be some way apart.
 *
 * @param apart in cells, across or down
 * @param marks how many it holds for
 */
record Spacing(int apart, int marks, List<Cell> made) {
    static Spacing of(int apart, int marks) {
        return new Spacing(apart, apart > 1 ? marks : 0, List.of());
    }

    Spacing after(Cell cell) {
        return made.size() == marks ? this : new Spacing(apart, marks, Immutables.plus(made, cell));
    }

    /** Where no cell is far enough, the farthest will do. */
    List<ListedMove> allowedAmong(List<ListedMove> free) {
        if (made.size() == marks) {
            return free;
        }
        int farthest = free.stream().mapToInt(this::distanceTo).max().orElse(0);
        return free.stream().filter(move -> distanceTo(move) == farthest).toList();
    }

    /** From the nearest of the marks, and no more than is needed. */
    private int distanceTo(ListedMove move) {
        Cell cell = move.cell();
        return made.stream().mapToInt(cell::stepsTo).reduce(apart, Math::min);
    }
}
