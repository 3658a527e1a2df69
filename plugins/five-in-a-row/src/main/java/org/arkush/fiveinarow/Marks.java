package org.arkush.fiveinarow;

import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;

/**
 * Who has marked what.
 *
 * @param length that of a winning line
 * @param sides for each cell in reading order, the number of the side that has marked it, or 0
 */
record Marks(int width, int height, int length, String sides) {
    static final List<Cell> DIRECTIONS = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));
    static final int EMPTY = 0;

    private static final int OFF_THE_BOARD = -1;

    Marks with(Cell cell, Seat side) {
        StringBuilder marked = new StringBuilder(sides);
        marked.setCharAt(indexOf(cell), (char) side.number());
        return new Marks(width, height, length, marked.toString());
    }

    int indexOf(Cell cell) {
        return cell.row() * width + cell.column();
    }

    /** What is in the cell so many steps this way from another. */
    int at(Cell from, Cell way, int steps) {
        int column = from.column() + steps * way.column();
        int row = from.row() + steps * way.row();
        return column >= 0 && column < width && row >= 0 && row < height
                ? sides.charAt(row * width + column)
                : OFF_THE_BOARD;
    }

    /** The winning line that this side's mark here is a part of, or none. */
    List<Cell> lineThrough(Cell cell, Seat side) {
        for (Cell way : DIRECTIONS) {
            int back = runFrom(cell, way, -1, side);
            int forth = runFrom(cell, way, 1, side);
            if (back + 1 + forth >= length) {
                return IntStream.rangeClosed(-back, forth)
                        .mapToObj(step -> cell.shifted(step * way.column(), step * way.row()))
                        .toList();
            }
        }
        return List.of();
    }

    /** The most marks that this side has next to one another in a line. */
    int longestOf(Seat side) {
        int longest = 0;
        for (int index = sides.indexOf(side.number()); index >= 0; index = sides.indexOf(side.number(), index + 1)) {
            for (Cell way : DIRECTIONS) {
                longest = Math.max(longest, 1 + runFrom(new Cell(index % width, index / width), way, 1, side));
            }
        }
        return longest;
    }

    private int runFrom(Cell cell, Cell way, int sign, Seat side) {
        int run = 0;
        while (at(cell, way, sign * (run + 1)) == side.number()) {
            run++;
        }
        return run;
    }
}
