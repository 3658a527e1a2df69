package org.arkush.fiveinarow;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.open.ListedMove;

/** A position of five in a row. */
public record Board(
        @Internal Stretches stretches,
        @Internal Chart marks,
        @Internal List<ListedMove> free,
        @Internal List<Cell> won,
        @Internal List<Spacing> spacings) {

    @Internal
    public Board {}

    static Board blank(Stretches stretches, List<ListedMove> moves, List<Spacing> spacings) {
        return new Board(stretches, Chart.blank(stretches.grid), moves, List.of(), spacings);
    }

    /** The number of the side that has marked a cell: 0 if none has, and {@link Chart#OFF} off the board. */
    public int at(int column, int row) {
        return marks.at(column, row);
    }

    Board with(ListedMove move, Seat side) {
        Chart next = marks.with(move.cell(), side.number());
        Spacing spacing = spacingOf(side).after(move.cell());
        return new Board(
                stretches,
                next,
                Immutables.minus(free, move),
                winningRow(next, move.cell()),
                side.number() == 1 ? List.of(spacing, spacings.get(1)) : List.of(spacings.get(0), spacing));
    }

    Spacing spacingOf(Seat side) {
        return spacings.get(side.number() - 1);
    }

    Optional<Seat> winner() {
        return won.isEmpty() ? Optional.empty() : Optional.of(new Seat(marks.at(won.get(0))));
    }

    /** The most marks that this side has next to one another in a line. */
    int longestOf(Seat side) {
        return marks.cellsWhere(mark -> mark == side.number()).stream()
                .flatMap(cell -> Stretches.DIRECTIONS.stream().map(direction -> 1 + runFrom(marks, cell, direction, 1)))
                .reduce(0, Math::max);
    }

    private List<Cell> winningRow(Chart marked, Cell cell) {
        for (Cell direction : Stretches.DIRECTIONS) {
            int back = runFrom(marked, cell, direction, -1);
            int forth = runFrom(marked, cell, direction, 1);
            if (stretches.wins(back + 1 + forth)) {
                return IntStream.rangeClosed(-back, forth)
                        .mapToObj(step -> cell.shifted(step * direction.column(), step * direction.row()))
                        .toList();
            }
        }
        return List.of();
    }

    /** How many cells in a row after this one hold the same mark. The sign picks forwards or backwards. */
    private static int runFrom(Chart marked, Cell cell, Cell direction, int sign) {
        int own = marked.at(cell);
        int step = sign;
        while (marked.at(cell.column() + step * direction.column(), cell.row() + step * direction.row()) == own) {
            step += sign;
        }
        return step * sign - 1;
    }
}
