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
 * A sea as one run of numbered places with a rim around it, so that a shape is a few offsets and needs no bounds
 * checks.
 */
final class Waters {
    private static final Term<Boolean, Waters> OF_THE_MATCH = Term.<Boolean, Waters>of(
                    "sea-battle.waters", (always, terms) -> new Waters(terms))
            .shared();

    private final Grid grid;

    private final int stride;
    private final Area sea;

    private Waters(Terms terms) {
        this.grid = Grid.latin(terms.get(SeaBattle.WIDTH), terms.get(SeaBattle.HEIGHT));

        this.stride = grid.width() + 2;
        this.sea = areaOf(grid.cells());
    }

    static Waters of(Terms terms) {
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

    Area nowhere() {
        return new Area(length());
    }

    Area everywhere() {
        return sea.copy();
    }

    /** Leaves out any cell that is off the sea. */
    Area areaOf(List<Cell> cells) {
        Area area = nowhere();
        for (Cell cell : cells) {
            if (grid.contains(cell)) {
                area.add(placeOf(cell));
            }
        }
        return area;
    }

    /** The ships' cells together with those that they keep clear. */
    Area withMargins(Area ships, Touching touching) {
        Area taken = ships.copy();
        touching.keptClear(new Cell(0, 0)).forEach(step -> taken.include(ships, offsetOf(step)));
        return taken;
    }

    List<Cell> cellsOf(Area area) {
        List<Cell> cells = new ArrayList<>(area.size());
        area.forEach(place -> cells.add(cellAt(place)));
        return cells;
    }

    MarkedPiece shipOf(Berth berth) {
        Cell origin = cellAt(berth.origin());
        return berth.hull().form.shifted(origin.column(), origin.row());
    }

    /** Every listed form of the design, with the margin that so close a neighbour leaves it. */
    List<Hull> hulls(Design design, Touching closest, Terms terms) {
        return design.forms(terms).stream()
                .map(form -> hull(form, design.spacing(), closest, terms))
                .toList();
    }

    /** The steps from a cell to those that it keeps clear. */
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
        Area origins = nowhere();
        boolean anywhere = !terms.isAmended(SeaBattle.MAY_LIE);
        for (int row = 0; row + height <= grid.height(); row++) {
            for (int column = 0; column + width <= grid.width(); column++) {
                if (anywhere || terms.ask(SeaBattle.MAY_LIE, shape.shifted(column, row))) {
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
