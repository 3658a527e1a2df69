package org.arkush.api.grid;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.arkush.api.Refusal;

/** A piece as text: {@code FROM:TO} is a run of cells, and {@code +} joins runs. */
final class PieceNotation {
    private PieceNotation() {}

    static Piece read(CellScanner scanner, Grid grid) {
        List<Cell> cells = new ArrayList<>();
        do {
            Cell from = scanner.cell();
            Cell to = scanner.skips(':') ? scanner.cell() : from;
            if (from.column() != to.column() && from.row() != to.row()) {
                throw new Refusal("cell.slanted-run", grid.name(from), grid.name(to));
            }
            cells.addAll(run(
                    from,
                    Integer.signum(to.column() - from.column()),
                    Integer.signum(to.row() - from.row()),
                    cell -> !cell.equals(to)));
        } while (scanner.skips('+'));
        return new Piece(cells);
    }

    static MarkedPiece readMarked(CellScanner scanner, Grid grid) {
        String kind = scanner.kind();
        Piece place = read(scanner, grid);
        List<Cell> marks = new ArrayList<>();
        while (scanner.skipsMarker()) {
            marks.add(scanner.cell());
        }
        return new MarkedPiece(kind, place, marks);
    }

    static String write(MarkedPiece piece, Grid grid) {
        return (piece.kind().isEmpty() ? "" : piece.kind() + "=")
                + write(piece.place(), grid)
                + piece.marks().stream()
                        .map(mark -> "!" + shortName(mark, grid))
                        .collect(joining());
    }

    static String write(Piece piece, Grid grid) {
        if (!grid.isRegular()) {
            return piece.cells().stream().map(grid::name).collect(joining("+"));
        }
        TreeSet<Cell> left = new TreeSet<>(piece.cells());
        StringJoiner runs = new StringJoiner("+");
        while (!left.isEmpty()) {
            List<Cell> across = run(left.first(), 1, 0, cell -> left.contains(cell.shifted(1, 0)));
            List<Cell> down = run(left.first(), 0, 1, cell -> left.contains(cell.shifted(0, 1)));
            List<Cell> longer = down.size() > across.size() ? down : across;
            String start = shortName(longer.get(0), grid);
            runs.add(longer.size() == 1 ? start : start + ":" + shortName(longer.get(longer.size() - 1), grid));
            longer.forEach(left::remove);
        }
        return runs.toString();
    }

    private static List<Cell> run(Cell from, int right, int down, Predicate<Cell> goesOnFrom) {
        List<Cell> cells = new ArrayList<>(List.of(from));
        Cell last = from;
        while (goesOnFrom.test(last)) {
            last = last.shifted(right, down);
            cells.add(last);
        }
        return cells;
    }

    private static String shortName(Cell cell, Grid grid) {
        return grid.name(cell).replace("-", "");
    }
}
