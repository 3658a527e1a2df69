package org.arkush.api.grid;

import java.util.List;

/** How closely two pieces may lie. They never share a cell. */
public enum Touching {
    /** Not even at a corner. */
    NONE,
    /** At corners, but not along a side. */
    CORNERS,
    ANY;

    /** The cells next to this one that no other piece may take, on the grid or not. */
    public List<Cell> keptClear(Cell cell) {
        return switch (this) {
            case NONE -> cell.around();
            case CORNERS -> cell.beside();
            case ANY -> List.of();
        };
    }

    public boolean allows(Piece one, Piece other) {
        return one.cells().stream()
                .noneMatch(
                        cell -> other.contains(cell) || keptClear(cell).stream().anyMatch(other::contains));
    }

    /** The less strict of the two. */
    public Touching or(Touching other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
