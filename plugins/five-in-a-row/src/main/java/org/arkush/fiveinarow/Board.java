package org.arkush.fiveinarow;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;

/**
 * The state, and since nothing is secret also the view.
 *
 * @param marks in the order in which they were made, so that the even ones are the first player's
 * @param won the line that won, if one has
 */
public record Board(Grid grid, List<Cell> marks, Seat first, List<Cell> won) {
    static final List<Cell> DIRECTIONS = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));

    Seat ownerOf(int mark) {
        return mark % 2 == 0 ? first : first.opponent();
    }

    Board with(Cell cell, int winningLength) {
        Predicate<Cell> own = other -> marks.contains(other) && marks.indexOf(other) % 2 == marks.size() % 2;
        List<Cell> line = DIRECTIONS.stream()
                .map(way -> Stream.of(Stream.of(cell), run(cell, way, 1, own), run(cell, way, -1, own))
                        .flatMap(cells -> cells)
                        .toList())
                .filter(cells -> cells.size() >= winningLength)
                .findFirst()
                .orElse(List.of());
        return new Board(grid, Stream.concat(marks.stream(), Stream.of(cell)).toList(), first, line);
    }

    private static Stream<Cell> run(Cell from, Cell way, int sign, Predicate<Cell> own) {
        return Stream.iterate(from, cell -> cell.shifted(sign * way.column(), sign * way.row()))
                .skip(1)
                .takeWhile(own);
    }
}
