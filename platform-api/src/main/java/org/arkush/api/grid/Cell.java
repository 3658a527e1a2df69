package org.arkush.api.grid;

import java.util.List;

/** A square, counted from 0 at the top left. Cells sort in reading order. */
public record Cell(int column, int row) implements Comparable<Cell> {
    public Cell shifted(int right, int down) {
        return new Cell(column + right, row + down);
    }

    /** The four cells that share a side with this one, on the grid or not. */
    public List<Cell> beside() {
        return List.of(shifted(0, -1), shifted(-1, 0), shifted(1, 0), shifted(0, 1));
    }

    /** The eight cells that share a side or a corner with this one, on the grid or not. */
    public List<Cell> around() {
        return List.of(
                shifted(-1, -1),
                shifted(0, -1),
                shifted(1, -1),
                shifted(-1, 0),
                shifted(1, 0),
                shifted(-1, 1),
                shifted(0, 1),
                shifted(1, 1));
    }

    @Override
    public int compareTo(Cell other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }
}
