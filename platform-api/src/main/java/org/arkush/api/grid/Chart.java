package org.arkush.api.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable grid that holds a number from 0 to 255 in each cell. It is cheap enough to copy at every move. */
public final class Chart {
    /** The value that {@link #at(Cell)} returns for a cell that is off the grid. */
    public static final int OFF = -1;

    private static final List<Cell> WAYS = List.of(new Cell(1, 0), new Cell(1, -1), new Cell(0, 1), new Cell(1, 1));

    /** The one blank cell of a straight line, and that line's ends, from the left or else from the top. */
    public record Gap(Cell cell, Cell from, Cell to) {}

    private final Grid grid;
    private final byte[] values;

    private Chart(Grid grid, byte[] values) {
        this.grid = grid;
        this.values = values;
    }

    /** Returns a chart with 0 in every cell. */
    public static Chart blank(Grid grid) {
        return new Chart(grid, new byte[grid.area()]);
    }

    public Grid grid() {
        return grid;
    }

    public int at(Cell cell) {
        return at(cell.column(), cell.row());
    }

    public int at(int column, int row) {
        return column >= 0 && column < grid.width() && row >= 0 && row < grid.height()
                ? at(row * grid.width() + column)
                : OFF;
    }

    /** Returns the number in the cell that has this {@linkplain Grid#indexOf index}. */
    public int at(int index) {
        return Byte.toUnsignedInt(values[index]);
    }

    /** Returns a copy with another number in one cell. */
    public Chart with(Cell cell, int value) {
        byte[] next = values.clone();
        next[grid.indexOf(cell)] = (byte) value;
        return new Chart(grid, next);
    }

    /** Returns a copy in which the function has changed the number in each of these cells. */
    public Chart with(List<Cell> cells, IntUnaryOperator change) {
        byte[] next = values.clone();
        for (Cell cell : cells) {
            next[grid.indexOf(cell)] = (byte) change.applyAsInt(at(cell));
        }
        return new Chart(grid, next);
    }

    /** Returns the cells whose number passes the test, in reading order. */
    public List<Cell> cellsWhere(IntPredicate value) {
        return IntStream.range(0, values.length)
                .filter(index -> value.test(at(index)))
                .mapToObj(grid::cellAt)
                .toList();
    }

    /**
     * Finds the lines that one more mark would complete. They are level, upright or diagonal, have this length and pass
     * through this cell. One of their cells holds 0, and all the others hold the same number as this cell.
     */
    public List<Gap> gaps(Cell through, int length) {
        List<Gap> gaps = new ArrayList<>();
        for (Cell way : WAYS) {
            for (int first = 1 - length; first <= 0; first++) {
                int alike = 0;
                int blank = length;
                for (int step = first; step < first + length; step++) {
                    int value = at(through.column() + step * way.column(), through.row() + step * way.row());
                    alike += value == at(through) ? 1 : 0;
                    blank = value == 0 ? step : blank;
                }
                if (alike == length - 1 && blank < length) {
                    gaps.add(new Gap(
                            along(through, way, blank),
                            along(through, way, first),
                            along(through, way, first + length - 1)));
                }
            }
        }
        return Collections.unmodifiableList(gaps);
    }

    private static Cell along(Cell from, Cell way, int steps) {
        return from.shifted(steps * way.column(), steps * way.row());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chart chart && grid.equals(chart.grid) && Arrays.equals(values, chart.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
