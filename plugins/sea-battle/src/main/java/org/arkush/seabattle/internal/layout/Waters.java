package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.SeaBattle;

/** A sea as one flat array with a rim around it, so that the searches need no bounds checks and make no cells. */
final class Waters {
    /** One way for a ship to lie: a shape's offsets from an origin. */
    record Berth(Hull hull, int origin) {
        IntStream cells() {
            return IntStream.of(hull.cells).map(offset -> origin + offset);
        }

        IntStream margin() {
            return IntStream.of(hull.margin).map(offset -> origin + offset);
        }
    }

    /** A shape's own cells, and the margin that other ships must keep out of. */
    static final class Hull {
        final int[] cells;
        final int[] margin;

        private Hull(int[] cells, int[] margin) {
            this.cells = cells;
            this.margin = margin;
        }
    }

    private final Terms terms;
    private final Grid grid;
    private final int stride;

    Waters(Terms terms) {
        this.terms = terms;
        this.grid = SeaBattle.grid(terms);
        this.stride = grid.width() + 2;
    }

    Grid grid() {
        return grid;
    }

    int length() {
        return stride * (grid.height() + 2);
    }

    int indexOf(Cell cell) {
        return (cell.row() + 1) * stride + cell.column() + 1;
    }

    Piece pieceOf(Berth berth) {
        return new Piece(berth.cells()
                .mapToObj(index -> new Cell(index % stride - 1, index / stride - 1))
                .toList());
    }

    /** Every way for a ship of this size to lie on the empty sea, shape by shape in reading order. */
    List<Berth> berths(int size) {
        List<Berth> berths = new ArrayList<>();
        for (Piece shape : terms.ask(SeaBattle.HULLS, size).turns()) {
            Hull hull = new Hull(offsets(shape.cells().stream()), offsets(marginOf(shape)));
            int columns = grid.width()
                    - shape.cells().stream().mapToInt(Cell::column).max().orElseThrow();
            int rows = grid.height() - shape.cells().get(shape.size() - 1).row();
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    berths.add(new Berth(hull, indexOf(new Cell(column, row))));
                }
            }
        }
        return berths;
    }

    Stream<Cell> marginOf(Piece ship) {
        Touching touching = terms.get(SeaBattle.TOUCHING);
        return ship.cells().stream()
                .flatMap(cell -> touching.keptClear(cell).stream())
                .distinct()
                .filter(cell -> !ship.contains(cell));
    }

    private int[] offsets(Stream<Cell> cells) {
        return cells.mapToInt(cell -> cell.row() * stride + cell.column()).toArray();
    }
}
