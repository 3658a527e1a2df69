package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.api.rules.Term;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Spacing;

/**
 * Numbers the cells of a sea row by row, with a border one cell wide. Such a number is called a place. A shape is then
 * a few offsets, and needs no bounds checks.
 */
final class PaddedGrid {
    private static final Term<Boolean, PaddedGrid> OF_THE_MATCH = Term.<Boolean, PaddedGrid>of(
                    "sea-battle.waters", (always, terms) -> new PaddedGrid(terms))
            .shared();

    private final Grid grid;

    private final int stride;
    private final CellSet sea;

    private PaddedGrid(Terms terms) {
        this.grid = Grid.latin(terms.get(SeaBattle.WIDTH), terms.get(SeaBattle.HEIGHT));

        this.stride = grid.width() + 2;
        this.sea = setOf(grid.cells());
    }

    static PaddedGrid of(Terms terms) {
        return terms.ask(OF_THE_MATCH, true);
    }

    Grid grid() {
        return grid;
    }

    int length() {
        return stride * (grid.height() + 2);
    }

    int placeOf(Cell cell) {
        return (cell.row() + 1) * stride + cell.column() + 1;
    }

    CellSet noCells() {
        return new CellSet(length());
    }

    CellSet allCells() {
        return sea.copy();
    }

    /** The set of these cells, without any that is off the sea. */
    CellSet setOf(List<Cell> cells) {
        CellSet area = noCells();
        for (Cell cell : cells) {
            if (grid.contains(cell)) {
                area.add(placeOf(cell));
            }
        }
        return area;
    }

    /** The ships' cells together with their margins, which other ships must keep out of. */
    CellSet withMargins(CellSet ships, Touching touching) {
        CellSet taken = ships.copy();
        touching.keptClear(new Cell(0, 0)).forEach(step -> taken.include(ships, offsetOf(step)));
        return taken;
    }

    List<Cell> cellsOf(CellSet area) {
        List<Cell> cells = new ArrayList<>(area.size());
        area.forEach(place -> cells.add(cellAt(place)));
        return cells;
    }

    MarkedPiece shipOf(Placement placement) {
        Cell origin = cellAt(placement.origin());
        return placement.hull().form.shifted(origin.column(), origin.row());
    }

    /**
     * A hull for every listed form of the design. Its margin assumes that other ships may come as close as {@code
     * closest}.
     */
    List<Hull> hulls(Design design, Touching closest, Terms terms) {
        return design.forms(terms).stream()
                .map(form -> hull(form, design.spacing(), closest, terms))
                .toList();
    }

    /** The offsets from a ship's cell to the cells that other ships must keep out of. */
    int[] stepsKeptClear(Touching rule) {
        return rule.keptClear(new Cell(0, 0)).stream().mapToInt(this::offsetOf).toArray();
    }

    private Hull hull(MarkedPiece form, Spacing spacing, Touching closest, Terms terms) {
        Piece shape = form.place();
        int[] cells = new int[shape.size()];
        Set<Integer> margin = new TreeSet<>();
        int width = 0;
        for (int index = 0; index < cells.length; index++) {
            Cell cell = shape.cells().get(index);
            cells[index] = offsetOf(cell);
            width = Math.max(width, cell.column() + 1);
            closest.keptClear(cell).forEach(near -> margin.add(offsetOf(near)));
        }
        shape.cells().forEach(cell -> margin.remove(offsetOf(cell)));
        int height = shape.cells().get(cells.length - 1).row() + 1;
        CellSet origins = noCells();
        for (int row = 0; row + height <= grid.height(); row++) {
            for (int column = 0; column + width <= grid.width(); column++) {
                if (terms.ask(SeaBattle.MAY_LIE, shape.shifted(column, row))) {
                    origins.add(placeOf(new Cell(column, row)));
                }
            }
        }
        return new Hull(
                form,
                cells,
                margin.stream().mapToInt(offset -> offset).toArray(),
                Stream.concat(form.marks().stream(), terms.ask(SeaBattle.VITAL, shape).stream())
                        .distinct()
                        .mapToInt(this::offsetOf)
                        .toArray(),
                spacing,
                origins,
                stride);
    }

    private int offsetOf(Cell step) {
        return step.row() * stride + step.column();
    }

    private Cell cellAt(int place) {
        return grid.cellAt((place / stride - 1) * grid.width() + place % stride - 1);
    }
}
