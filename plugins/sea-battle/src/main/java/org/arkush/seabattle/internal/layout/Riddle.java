package org.arkush.seabattle.internal.layout;

/** A clue's cells that are still open, and how many ship cells they must hold between them. */
record Riddle(Area cells, int least, int most) {
    /** Removes the origins from which the hull would put too many ship cells here, or keep too many cells clear. */
    void ruleOut(Hull hull, Area origins) {
        ruleOutOverlaps(hull.cells, most, origins);
        ruleOutOverlaps(hull.margin, cells.size() - least, origins);
    }

    private void ruleOutOverlaps(int[] offsets, int allowed, Area origins) {
        if (allowed >= Math.min(offsets.length, cells.size())) {
            return;
        }
        // Whatever covers more than the allowed number covers one of any that are left when so many are passed over.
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
