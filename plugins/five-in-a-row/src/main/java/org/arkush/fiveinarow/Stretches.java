package org.arkush.fiveinarow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.jspecify.annotations.Nullable;

/** Every stretch on a board: a straight run of cells as long as a winning line. Cells are indexes in reading order. */
final class Stretches {
    static final List<Cell> DIRECTIONS = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));

    final Grid grid;
    final int length;
    final int[][] cells;

    private final BitSet winningRows = new BitSet();

    Stretches(Grid grid, int length, IntPredicate wins) {
        this.grid = grid;
        this.length = length;
        this.cells = grid.cells().stream()
                .flatMap(start -> DIRECTIONS.stream()
                        .filter(direction -> grid.contains(
                                start.shifted((length - 1) * direction.column(), (length - 1) * direction.row())))
                        .map(direction ->
                                run(grid.indexOf(start), direction.row() * grid.width() + direction.column(), length)))
                .toArray(int[][]::new);
        IntStream.rangeClosed(1, Math.max(grid.width(), grid.height()))
                .filter(wins)
                .forEach(winningRows::set);
    }

    boolean wins(int marks) {
        return winningRows.get(marks);
    }

    /** For each cell, the stretches that it lies in. */
    int[][] byCell() {
        List<List<Integer>> through = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(grid.area())
                .toList();
        for (int stretch = 0; stretch < cells.length; stretch++) {
            for (int cell : cells[stretch]) {
                through.get(cell).add(stretch);
            }
        }
        return through.stream()
                .map(some -> some.stream().mapToInt(each -> each).toArray())
                .toArray(int[][]::new);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stretches stretches
                && grid.equals(stretches.grid)
                && length == stretches.length
                && winningRows.equals(stretches.winningRows);
    }

    @Override
    public int hashCode() {
        return grid.hashCode() + length;
    }

    private static int[] run(int start, int stride, int length) {
        int[] run = new int[length];
        Arrays.setAll(run, step -> start + step * stride);
        return run;
    }
}
