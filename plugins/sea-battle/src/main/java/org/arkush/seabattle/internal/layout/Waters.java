package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.api.rules.Term;
import org.arkush.seabattle.Hulls;
import org.arkush.seabattle.SeaBattle;

/**
 * A sea as one run of numbered places with a rim around it, so that a shape is a few offsets and needs no bounds
 * checks.
 */
final class Waters {
    private static final Term<Boolean, Waters> OF_THE_MATCH = Term.<Boolean, Waters>of(
                    "sea-battle.waters", (always, terms) -> new Waters(terms))
            .remembering(1);

    private final Grid grid;
    /** The least strict of any ship's, since only that holds for every pair. */
    private final Touching touching;

    private final int stride;
    private final Area sea;

    private Waters(Terms terms) {
        this.grid = Grid.latin(terms.get(SeaBattle.WIDTH), terms.get(SeaBattle.HEIGHT));
        this.touching = terms.seats().stream()
                .flatMap(seat -> terms.ask(SeaBattle.SHIPS, seat).stream())
                .map(size -> terms.ask(SeaBattle.TOUCHES, size))
                .reduce(Touching.NONE, Touching::or);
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
    Area withMargins(Area ships) {
        Area taken = ships.copy();
        touching.keptClear(new Cell(0, 0)).forEach(step -> taken.include(ships, offsetOf(step)));
        return taken;
    }

    List<Cell> cellsOf(Area area) {
        List<Cell> cells = new ArrayList<>(area.size());
        area.forEach(place -> cells.add(cellAt(place)));
        return cells;
    }

    Piece pieceOf(Berth berth) {
        return new Piece(IntStream.of(berth.hull().cells)
                .mapToObj(offset -> cellAt(berth.origin() + offset))
                .toList());
    }

    /** Every listed shape in every turn. */
    List<Hull> hulls(Hulls shapes, Terms terms) {
        return shapes.listed().stream()
                .flatMap(shape -> shape.turns().stream())
                .distinct()
                .map(shape -> hull(shape, terms))
                .toList();
    }

    /** The steps from a cell to those that it keeps clear. */
    int[] stepsKeptClear(Touching rule) {
        return rule.keptClear(new Cell(0, 0)).stream().mapToInt(this::offsetOf).toArray();
    }

    private Hull hull(Piece shape, Terms terms) {
        int[] cells = new int[shape.size()];
        Set<Integer> margin = new TreeSet<>();
        int width = 0;
        for (int index = 0; index < cells.length; index++) {
            Cell cell = shape.cells().get(index);
            cells[index] = offsetOf(cell);
            width = Math.max(width, cell.column() + 1);
            touching.keptClear(cell).forEach(near -> margin.add(offsetOf(near)));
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
                cells,
                margin.stream().mapToInt(offset -> offset).toArray(),
                terms.ask(SeaBattle.VITAL, shape).stream()
                        .mapToInt(this::offsetOf)
                        .toArray(),
                terms.ask(SeaBattle.TOUCHES, shape.size()),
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
