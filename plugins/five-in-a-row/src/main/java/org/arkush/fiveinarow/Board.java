package org.arkush.fiveinarow;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;

/**
 * A position of five in a row.
 *
 * @param length that of a winning line
 * @param marks for each cell in reading order, the number of the side that has marked it, or 0
 * @param won the line that won, if one has
 */
public record Board(Grid grid, int length, String marks, List<ListedMove> free, List<Cell> won) {
    private static final List<Cell> DIRECTIONS =
            List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));
    private static final int OFF_THE_BOARD = -1;

    /** Of two equal stretches, building the own one comes before blocking. */
    private static final double OWN_BONUS = 1.8;

    static Board blank(Grid grid, int length) {
        return new Board(
                grid,
                length,
                "\0".repeat(grid.area()),
                grid.cells().stream()
                        .map(cell -> ListedMove.of(FiveInARow.MARK, cell))
                        .toList(),
                List.of());
    }

    Board with(ListedMove move, Seat side) {
        StringBuilder marked = new StringBuilder(marks);
        marked.setCharAt(grid.indexOf(move.cell()), (char) side.number());
        return new Board(grid, length, marked.toString(), Immutables.minus(free, move), lineThrough(move.cell(), side));
    }

    Optional<Seat> winner() {
        return won.isEmpty() ? Optional.empty() : Optional.of(new Seat(sideAt(won.get(0), won.get(0), 0)));
    }

    /** Weighs a cell by the stretches through it that either side could still fill, and the fuller the more. */
    double worthOf(Cell cell, Seat side) {
        double worth = 0;
        for (Cell way : DIRECTIONS) {
            worth += worthAlong(cell, way, side.number(), true)
                    + worthAlong(cell, way, side.opponent().number(), false);
        }
        return worth;
    }

    private double worthAlong(Cell cell, Cell way, int side, boolean own) {
        int first = 0;
        while (first > 1 - length && isOpenTo(side, sideAt(cell, way, first - 1))) {
            first--;
        }
        double worth = 0;
        int filled = 0;
        for (int step = first; step < length && isOpenTo(side, sideAt(cell, way, step)); step++) {
            filled += sideAt(cell, way, step) == side ? 1 : 0;
            if (step - first + 1 >= length) {
                worth += worthOfStretch(filled, own);
                filled -= sideAt(cell, way, step + 1 - length) == side ? 1 : 0;
            }
        }
        return worth;
    }

    /** Winning now outweighs any number of blocks, and a block any number of lesser stretches. */
    private double worthOfStretch(int filled, boolean own) {
        double usual = Math.scalb(own ? OWN_BONUS : 1, 3 * filled);
        return filled < length - 1 ? usual : usual * (own ? 1000 : 20);
    }

    private List<Cell> lineThrough(Cell cell, Seat side) {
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

    private int runFrom(Cell cell, Cell way, int sign, Seat side) {
        int run = 0;
        while (sideAt(cell, way, sign * (run + 1)) == side.number()) {
            run++;
        }
        return run;
    }

    private int sideAt(Cell from, Cell way, int steps) {
        int column = from.column() + steps * way.column();
        int row = from.row() + steps * way.row();
        boolean on = column >= 0 && column < grid.width() && row >= 0 && row < grid.height();
        return on ? marks.charAt(row * grid.width() + column) : OFF_THE_BOARD;
    }

    private static boolean isOpenTo(int side, int mark) {
        return mark == 0 || mark == side;
    }
}
