package org.arkush.paperracing.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;

/**
 * A start or finish line. It runs across the road along a line of the grid.
 *
 * @param points the points of the road that it goes through, in order
 * @param direction the step by which a car crosses it forwards
 */
record Gate(List<Cell> points, Cell direction) {
    /** The gate through this point, from one side of the road to the other. */
    static Gate through(Cell point, Cell direction, Road road) {
        int across = Math.abs(direction.row());
        int down = Math.abs(direction.column());
        Cell first = point;
        while (road.has(first.shifted(-across, -down))) {
            first = first.shifted(-across, -down);
        }
        return new Gate(
                Stream.iterate(first, road::has, each -> each.shifted(across, down))
                        .toList(),
                direction);
    }

    /**
     * Returns 1 if a line crosses or reaches the gate forwards, -1 if it crosses or leaves it backwards, and otherwise
     * 0.
     */
    int crossing(Cell from, Cell to) {
        if ((distanceAhead(from) < 0) == (distanceAhead(to) < 0)) {
            return 0;
        }
        double where = distanceAlong(from) + crossingFraction(from, to) * (distanceAlong(to) - distanceAlong(from));
        return where <= -1 || where >= points.size() ? 0 : distanceAhead(from) < 0 ? 1 : -1;
    }

    /** How far along a line it crosses the gate, from 0 to 1. */
    double crossingFraction(Cell from, Cell to) {
        return (double) distanceAhead(from) / (distanceAhead(from) - distanceAhead(to));
    }

    private int distanceAhead(Cell point) {
        return (point.column() - points.get(0).column()) * direction.column()
                + (point.row() - points.get(0).row()) * direction.row();
    }

    private int distanceAlong(Cell point) {
        return direction.row() == 0
                ? point.row() - points.get(0).row()
                : point.column() - points.get(0).column();
    }
}
