package org.arkush.seabattle.internal.layout;

import java.util.Arrays;

/** One way for a ship to lie. */
record Berth(Hull hull, int origin) {
    int size() {
        return hull.cells.length;
    }

    boolean covers(int place) {
        return Arrays.binarySearch(hull.cells, place - origin) >= 0;
    }

    int cellsIn(Area area) {
        return area.count(origin, hull.cells);
    }

    int marginIn(Area area) {
        return area.count(origin, hull.margin);
    }

    void addCellsTo(Area area) {
        for (int offset : hull.cells) {
            area.add(origin + offset);
        }
    }

    void addMarginTo(Area area) {
        for (int offset : hull.margin) {
            area.add(origin + offset);
        }
    }
}
