package org.arkush.api.grid;

/** The eight ways from a cell, clockwise from north, which is towards row 1. */
public enum Direction {
    N(0, -1, "↑"),
    NE(1, -1, "↗"),
    E(1, 0, "→"),
    SE(1, 1, "↘"),
    S(0, 1, "↓"),
    SW(-1, 1, "↙"),
    W(-1, 0, "←"),
    NW(-1, -1, "↖");

    private final int right;
    private final int down;
    private final String arrow;

    Direction(int right, int down, String arrow) {
        this.right = right;
        this.down = down;
        this.arrow = arrow;
    }

    /** Returns the next cell this way. It may lie off the grid. */
    public Cell from(Cell cell) {
        return cell.shifted(right, down);
    }

    public String arrow() {
        return arrow;
    }
}
