package org.arkush.api.grid;

import java.util.List;

/** How closely two pieces may lie. They never share a cell. */
public enum Touching {
    /** Pieces may not touch, even at a corner. */
    NONE,
    /** Pieces may touch at corners, but not along a side. */
    CORNERS,
    /** Pieces may touch in any way. */
    ANY;

    /** Returns the neighbours of a cell that no other piece may take. They may lie off the grid. */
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

    /** Returns the less strict of the two. */
    public Touching or(Touching other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
