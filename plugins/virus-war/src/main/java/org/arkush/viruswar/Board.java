package org.arkush.viruswar;

import java.util.Arrays;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;
import org.jspecify.annotations.Nullable;

/**
 * A position of virus war. Sides are identified by their numbers, and cells by their indexes in reading order.
 *
 * @param cells for each cell, the number of the side whose virus is there, plus {@link #WALL} if it is that side's wall
 * @param around each cell's neighbours
 */
record Board(Chart cells, List<ListedMove> all, Neighbours around, int players, int steps) {
    static final int WALL = 4;

    /** The distance of a cell that a side cannot reach. */
    static final int UNREACHABLE = 99;

    static Board seeded(Grid grid, List<ListedMove> all, int players, int steps) {
        int right = grid.width() - 1;
        int bottom = grid.height() - 1;
        List<Cell> corners = List.of(new Cell(0, 0), new Cell(right, bottom), new Cell(right, 0), new Cell(0, bottom));
        Chart cells = Chart.blank(grid);
        for (int side = 1; side <= players; side++) {
            cells = cells.with(corners.get(side - 1), side);
        }
        return new Board(cells, all, new Neighbours(grid), players, steps);
    }

    Board with(Cell cell, int side) {
        return new Board(cells.with(cell, cells.at(cell) == 0 ? side : WALL + side), all, around, players, steps);
    }

    List<ListedMove> stepsOf(int side) {
        int[] distances = distancesOf(side, 1);
        return Immutables.only(all, step -> distances[cells.grid().indexOf(step.cell())] == 1);
    }

    /**
     * How many steps a side needs to reach each cell, up to {@code farthest}. This is a 0-1 breadth-first search, since
     * moving through the side's own walls is free.
     */
    int[] distancesOf(int side, int farthest) {
        int[] distances = new int[all.size()];
        Arrays.fill(distances, UNREACHABLE);
        int[] queue = new int[2 * all.size()];
        int head = all.size();
        int tail = head;
        for (int cell = 0; cell < distances.length; cell++) {
            if (cells.at(cell) == side) {
                distances[cell] = 0;
                queue[tail++] = cell;
            }
        }
        while (head < tail && distances[queue[head]] < farthest) {
            int from = queue[head++];
            for (int next : around.of(from)) {
                if (distances[next] == UNREACHABLE && cells.at(next) == WALL + side) {
                    distances[next] = distances[from];
                    queue[--head] = next;
                } else if (distances[next] == UNREACHABLE && cells.at(next) <= WALL) {
                    distances[next] = distances[from] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return distances;
    }

    /** Each cell's neighbours, computed once for a match. */
    static final class Neighbours {
        private final int[][] byCell;

        Neighbours(Grid grid) {
            this.byCell = grid.cells().stream()
                    .map(cell ->
                            grid.around(cell).stream().mapToInt(grid::indexOf).toArray())
                    .toArray(int[][]::new);
        }

        int[] of(int cell) {
            return byCell[cell];
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Neighbours neighbours && Arrays.deepEquals(byCell, neighbours.byCell);
        }

        @Override
        public int hashCode() {
            return byCell.length;
        }
    }
}
