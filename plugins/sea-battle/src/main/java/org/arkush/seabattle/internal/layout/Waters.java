package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.Hulls;
import org.arkush.seabattle.SeaBattle;

/**
 * A sea as one run of numbered places with a rim around it, so that a shape is a few offsets and needs no bounds checks.
 * Matches on seas of one kind share one.
 */
final class Waters {
    private record Kind(int width, int height, Touching touching) {}

    private static final int MOST_KINDS = 32;
    private static final Map<Kind, Waters> KNOWN = new ConcurrentHashMap<>();

    private final Grid grid;
    private final Touching touching;
    private final int stride;
    private final Area sea;
    private final Map<List<Piece>, List<Hull>> hullsByShapes = new ConcurrentHashMap<>();

    private Waters(Kind kind) {
        this.grid = Grid.latin(kind.width(), kind.height());
        this.touching = kind.touching();
        this.stride = kind.width() + 2;
        this.sea = areaOf(grid.cells());
    }

    static Waters of(Terms terms) {
        if (KNOWN.size() > MOST_KINDS) {
            KNOWN.clear();
        }
        return KNOWN.computeIfAbsent(
                new Kind(terms.get(SeaBattle.WIDTH), terms.get(SeaBattle.HEIGHT), terms.get(SeaBattle.TOUCHING)),
                Waters::new);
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
    List<Hull> hulls(Hulls shapes) {
        return hullsByShapes.computeIfAbsent(
                shapes.listed(),
                listed -> listed.stream()
                        .flatMap(shape -> shape.turns().stream())
                        .distinct()
                        .map(this::hull)
                        .toList());
    }

    private Hull hull(Piece shape) {
        Stream<Cell> margin = shape.cells().stream()
                .flatMap(cell -> touching.keptClear(cell).stream())
                .distinct()
                .filter(cell -> !shape.contains(cell));
        List<Cell> origins = grid.cells().stream()
                .filter(origin -> shape.cells().stream()
                        .allMatch(cell -> grid.contains(cell.shifted(origin.column(), origin.row()))))
                .toList();
        return new Hull(
                shape.cells().stream().mapToInt(this::offsetOf).toArray(),
                margin.mapToInt(this::offsetOf).toArray(),
                areaOf(origins),
                stride);
    }

    private int offsetOf(Cell step) {
        return step.row() * stride + step.column();
    }

    private Cell cellAt(int place) {
        return Cell.at(place % stride - 1, place / stride - 1);
    }
}
