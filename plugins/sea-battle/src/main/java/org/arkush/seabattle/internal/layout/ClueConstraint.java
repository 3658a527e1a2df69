package org.arkush.seabattle.internal.layout;

/** The cells of a clue that are still open, and how many ship cells they must hold between them. */
record ClueConstraint(CellSet cells, int least, int most) {
    /** Removes the origins at which the hull would cover too many of these cells, or its margin would leave too few. */
    void ruleOut(Hull hull, CellSet origins) {
        ruleOutOverlaps(hull.cells, most, origins);
        ruleOutOverlaps(hull.margin, cells.size() - least, origins);
    }

    private void ruleOutOverlaps(int[] offsets, int allowed, CellSet origins) {
        if (allowed >= Math.min(offsets.length, cells.size())) {
            return;
        }
        // By the pigeonhole principle, a shape that covers too many must cover one of the first (size - allowed) cells.
        int place = cells.next(0);
        for (int tried = allowed; tried < cells.size(); tried++, place = cells.next(place + 1)) {
            for (int offset : offsets) {
                if (origins.has(place - offset) && cells.count(place - offset, offsets) > allowed) {
                    origins.remove(place - offset);
                }
            }
        }
    }
}
