package org.arkush.api.open;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;

/**
 * One side's part of a {@link ConnectionGame}: the cells and links that it holds or may still get, and the two borders
 * that it must join.
 */
public record Network(@Internal Chart cells, @Internal List<Piece> links, List<Cell> from, List<Cell> to) {
    /** What {@link #missing} returns once the borders can no longer be joined. */
    public static final int CUT_OFF = 10_000;

    private static final int BARRED = 0;
    private static final int FREE = 1;
    private static final int HELD = 2;

    @Internal
    public Network {}

    /**
     * Returns a network in which nothing is held yet.
     *
     * @param cells the cells that the side may take
     * @param links pairs of cells. A pair is linked once the side holds both, unless another side's link crosses it
     */
    public static Network of(Grid grid, List<Cell> cells, List<Piece> links, List<Cell> from, List<Cell> to) {
        Chart chart = Chart.blank(grid).with(cells, barred -> FREE);
        Predicate<Cell> usable = cell -> chart.at(cell) == FREE;
        return new Network(
                chart,
                Immutables.only(links, link -> link.cells().stream().allMatch(usable)),
                Immutables.only(from, usable),
                Immutables.only(to, usable));
    }

    /** Returns the cells that the side may take now. */
    public List<Cell> free() {
        return cells.cellsWhere(state -> state == FREE);
    }

    /** Returns the links between the cells that the side holds. */
    public List<Piece> linked() {
        return Immutables.only(links, link -> cells.at(start(link)) == HELD && cells.at(end(link)) == HELD);
    }

    /** Returns the fewest more cells that would join the borders: 0 if they are joined, and at most {@link #CUT_OFF}. */
    public int missing() {
        int[] costs = costsFrom(from);
        return to.stream().mapToInt(cell -> costs[indexOf(cell)]).min().orElse(CUT_OFF);
    }

    /** Like asking whether nothing is {@link #missing}, but faster. */
    boolean isJoined() {
        return new Network(cells, linked(), from, to).missing() == 0;
    }

    /** For each cell by its index, how many more cells the best way through it takes than the best way of all. */
    int[] detours() {
        int[] there = costsFrom(from);
        int[] back = costsFrom(to);
        int least = to.stream().mapToInt(cell -> there[indexOf(cell)]).min().orElse(CUT_OFF);
        Arrays.setAll(there, index -> there[index] + back[index] - costOf(index) - least);
        return there;
    }

    Network holding(Cell cell) {
        return new Network(cells.with(cell, HELD), links, from, to);
    }

    /** Returns this network after another side has taken a cell, and has made these links with it. */
    Network losing(Cell cell, List<Piece> made) {
        List<Piece> left = Immutables.only(links, link -> !link.contains(cell) && !crossesAny(link, made));
        return new Network(cells.with(cell, BARRED), left, from, to);
    }

    /** For each cell, the fewest free cells on a way to it from the border, itself included. */
    private int[] costsFrom(List<Cell> border) {
        int[] costs = new int[cells.grid().area()];
        Arrays.fill(costs, CUT_OFF);
        border.forEach(cell -> costs[indexOf(cell)] = costOf(indexOf(cell)));
        int[] starts = links.stream().mapToInt(link -> indexOf(start(link))).toArray();
        int[] ends = links.stream().mapToInt(link -> indexOf(end(link))).toArray();
        boolean lowered = true;
        while (lowered) {
            lowered = false;
            // The links are in reading order, so going down and back up settles nearly everything at once.
            for (int down = 0, up = starts.length - 1; up >= 0; down++, up--) {
                lowered |= lower(costs, starts[down], ends[down]);
                lowered |= lower(costs, ends[up], starts[up]);
            }
        }
        return costs;
    }

    private boolean lower(int[] costs, int reached, int next) {
        int cost = costs[reached] + costOf(next);
        if (cost >= costs[next]) {
            return false;
        }
        costs[next] = cost;
        return true;
    }

    private int costOf(int index) {
        return cells.at(index) == BARRED ? CUT_OFF : cells.at(index) == FREE ? 1 : 0;
    }

    private int indexOf(Cell cell) {
        return cells.grid().indexOf(cell);
    }

    /** The cells that stand for named places all lie in one row, so their links never cross. */
    private static boolean crossesAny(Piece link, List<Piece> others) {
        for (Piece other : others) {
            if (separates(link, other) && separates(other, link)) {
                return true;
            }
        }
        return false;
    }

    private static boolean separates(Piece line, Piece pair) {
        return sideOf(line, start(pair)) * sideOf(line, end(pair)) < 0;
    }

    private static int sideOf(Piece line, Cell cell) {
        Cell start = start(line);
        return (end(line).column() - start.column()) * (cell.row() - start.row())
                - (end(line).row() - start.row()) * (cell.column() - start.column());
    }

    private static Cell start(Piece link) {
        return link.cells().get(0);
    }

    private static Cell end(Piece link) {
        return link.cells().get(1);
    }
}
