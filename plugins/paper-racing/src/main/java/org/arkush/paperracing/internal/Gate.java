package org.arkush.paperracing.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;

/**
 * A line across the road, along one of the paper's own.
 *
 * @param points those of the road that it goes through, in order
 * @param way the step by which a car crosses it forwards
 */
record Gate(List<Cell> points, Cell way) {
    /** Through this point, as far as the road goes each way. */
    static Gate through(Cell point, Cell way, Road road) {
        int across = Math.abs(way.row());
        int down = Math.abs(way.column());
        Cell first = point;
        while (road.has(first.shifted(-across, -down))) {
            first = first.shifted(-across, -down);
        }
        return new Gate(
                Stream.iterate(first, road::has, each -> each.shifted(across, down))
                        .toList(),
                way);
    }

    /** 1 if a line crosses or reaches it forwards, -1 if it crosses or leaves it backwards, and else 0. */
    int crossing(Cell from, Cell to) {
        if ((beyond(from) < 0) == (beyond(to) < 0)) {
            return 0;
        }
        double where = aside(from) + shareAt(from, to) * (aside(to) - aside(from));
        return where <= -1 || where >= points.size() ? 0 : beyond(from) < 0 ? 1 : -1;
    }

    /** At what share of its length a line that crosses it does so. */
    double shareAt(Cell from, Cell to) {
        return (double) beyond(from) / (beyond(from) - beyond(to));
    }

    private int beyond(Cell point) {
        return (point.column() - points.get(0).column()) * way.column()
                + (point.row() - points.get(0).row()) * way.row();
    }

    private int aside(Cell point) {
        return way.row() == 0
                ? point.row() - points.get(0).row()
                : point.column() - points.get(0).column();
    }
}
