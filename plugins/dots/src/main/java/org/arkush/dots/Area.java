package org.arkush.dots;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Piece;

/** A captured area: the ring of the side's dots in order, and every point inside it. */
record Area(Seat side, List<Cell> ring, Piece inside) {
    /** The areas that a side's new dot captures. */
    static List<Area> closedBy(Cell dot, Seat side, Chart points) {
        return dot.beside().stream()
                .flatMap(start -> enclosing(start, side, points).stream())
                .distinct()
                .toList();
    }

    /**
     * Flood-fills from this point up to the side's dots. Returns the area if the fill stays off the edge and holds a
     * live enemy dot.
     */
    static Optional<Area> enclosing(Cell start, Seat side, Chart points) {
        Set<Cell> region = new HashSet<>();
        Deque<Cell> pending = new ArrayDeque<>(List.of(start));
        boolean holdsAnEnemy = false;
        while (!pending.isEmpty()) {
            Cell point = pending.pop();
            if (points.at(point) != side.number() && region.add(point)) {
                if (isOnTheEdge(point, points)) {
                    return Optional.empty();
                }
                holdsAnEnemy |= points.at(point) == side.opponent().number();
                point.beside().forEach(pending::push);
            }
        }
        if (!holdsAnEnemy) {
            return Optional.empty();
        }
        List<Cell> ring = traceBoundary(region);
        return Optional.of(new Area(side, ring, insideOf(ring)));
    }

    /** Whether the point is on the edge of the page or beyond it. */
    static boolean isOnTheEdge(Cell point, Chart points) {
        return points.at(point.column() - 1, point.row() - 1) == Chart.OFF
                || points.at(point.column() + 1, point.row() + 1) == Chart.OFF;
    }

    int enemyDots(Chart points) {
        return Immutables.only(
                        inside.cells(),
                        point ->
                                points.at(point) % Page.OWNED == side.opponent().number())
                .size();
    }

    /**
     * Traces the region's boundary by wall following. Meeting a dot again means that a loop hangs inside the ring, and
     * that loop is cut off.
     */
    private static List<Cell> traceBoundary(Set<Cell> region) {
        Cell start = Collections.min(region);
        Cell up = new Cell(0, -1);
        List<Cell> ring = new ArrayList<>();
        Cell at = start;
        Cell wall = up;
        do {
            Cell dot = at.shifted(wall.column(), wall.row());
            if (ring.contains(dot)) {
                ring.subList(ring.indexOf(dot), ring.size()).clear();
            }
            ring.add(dot);
            Cell onward = new Cell(-wall.row(), wall.column());
            Cell next = at.shifted(onward.column(), onward.row());
            if (!region.contains(next)) {
                wall = onward;
            } else if (region.contains(next.shifted(wall.column(), wall.row()))) {
                at = next.shifted(wall.column(), wall.row());
                wall = new Cell(-onward.column(), -onward.row());
            } else {
                at = next;
            }
        } while (!at.equals(start) || !wall.equals(up));
        return List.copyOf(ring);
    }

    /**
     * Scanline fill with the even-odd rule: along a row, the inside begins or ends wherever the ring crosses to the
     * next row.
     */
    private static Piece insideOf(List<Cell> ring) {
        List<Cell> crossings = new ArrayList<>();
        for (int place = 0; place < ring.size(); place++) {
            Cell one = ring.get(place);
            Cell other = ring.get((place + 1) % ring.size());
            if (one.row() != other.row()) {
                crossings.add(one.row() < other.row() ? one : other);
            }
        }
        Collections.sort(crossings);
        List<Cell> inside = new ArrayList<>();
        for (int pair = 0; pair < crossings.size(); pair += 2) {
            for (Cell point = crossings.get(pair);
                    !point.equals(crossings.get(pair + 1));
                    point = point.shifted(1, 0)) {
                inside.add(point);
            }
        }
        inside.removeAll(Set.copyOf(ring));
        return new Piece(inside);
    }
}
