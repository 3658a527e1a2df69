package org.arkush.fiveinarow;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;

/**
 * A position of five in a row.
 *
 * @param won the line that won, if one has
 * @param spacings by side
 */
record Board(Marks marks, List<ListedMove> free, List<Cell> won, Threats threats, List<Spacing> spacings) {
    static Board blank(Grid grid, int length, List<Spacing> spacings) {
        Marks none = new Marks(grid.width(), grid.height(), length, "\0".repeat(grid.area()));
        return new Board(
                none,
                grid.cells().stream()
                        .map(cell -> ListedMove.of(FiveInARow.MARK, cell))
                        .toList(),
                List.of(),
                Threats.on(none, grid.cells()),
                spacings);
    }

    Board with(ListedMove move, Seat side) {
        Marks next = marks.with(move.cell(), side);
        return new Board(
                next,
                Immutables.minus(free, move),
                next.lineThrough(move.cell(), side),
                threats.after(move.cell(), marks, next),
                side.equals(Seat.ONE)
                        ? List.of(spacings.get(0).after(move.cell()), spacings.get(1))
                        : List.of(spacings.get(0), spacings.get(1).after(move.cell())));
    }

    Spacing spacingOf(Seat side) {
        return spacings.get(side.number() - 1);
    }

    Optional<Seat> winner() {
        return won.isEmpty() ? Optional.empty() : Optional.of(new Seat(marks.at(won.get(0), won.get(0), 0)));
    }
}
