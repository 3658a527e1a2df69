package org.arkush.seabattle.internal.layout;

import java.util.Arrays;

/** One position and rotation of a ship. */
record Placement(Hull hull, int origin) {
    int size() {
        return hull.cells.length;
    }

    boolean hasVitalCells() {
        return hull.vital.length > 0;
    }

    boolean covers(int place) {
        return Arrays.binarySearch(hull.cells, place - origin) >= 0;
    }

    boolean keepsClear(int place) {
        return Arrays.binarySearch(hull.margin, place - origin) >= 0;
    }

    int cellsIn(CellSet area) {
        return area.count(origin, hull.cells);
    }

    void addToCells(double amount, double[] byPlace) {
        for (int offset : hull.cells) {
            byPlace[origin + offset] += amount;
        }
    }

    void addToVitals(double amount, double[] byPlace) {
        for (int offset : hull.vital) {
            byPlace[origin + offset] += amount;
        }
    }

    void addToMargin(double amount, double[] byPlace) {
        for (int offset : hull.margin) {
            byPlace[origin + offset] += amount;
        }
    }

    /** Adds its cells and its margin to the set. */
    void markZone(CellSet area) {
        for (int offset : hull.margin) {
            area.add(origin + offset);
        }
        for (int offset : hull.cells) {
            area.add(origin + offset);
        }
    }
}
