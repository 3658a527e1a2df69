package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.internal.fleet.Spacing;

/** One shape of ship in one turn, as offsets from an origin in {@link Waters}. Hulls are shared: change none. */
final class Hull {
    /** The cell, its joint with the cell to the right, and its joint with the cell below. */
    static final int PARTS_IN_A_PLACE = 3;

    /** The shape itself, in the top left corner. */
    final MarkedPiece form;

    /** In ascending order. */
    final int[] cells;
    /** The cells that every other ship must keep out of, in ascending order. */
    final int[] margin;
    /** Those of its cells that sink it at one hit. */
    final int[] vital;

    /** How closely it may lie to others. */
    final Spacing spacing;

    /** The origins from which it lies wholly on the sea. */
    final Area origins;
    /** Its cells and then the joints between them, with three numbers to a place, for {@link Crowding}. */
    final int[] parts;
    /** Likewise for its cells and its margin together. */
    final int[] zone;

    Hull(MarkedPiece form, int[] cells, int[] margin, int[] vital, Spacing spacing, Area origins, int stride) {
        this.form = form;
        this.vital = vital;
        this.spacing = spacing;
        this.cells = cells;
        this.margin = margin;
        this.origins = origins;
        this.parts = partsOf(cells, stride);
        int[] both = Arrays.copyOf(cells, cells.length + margin.length);
        System.arraycopy(margin, 0, both, cells.length, margin.length);
        this.zone = partsOf(both, stride);
    }

    private static int[] partsOf(int[] offsets, int stride) {
        int[] sorted = offsets.clone();
        Arrays.sort(sorted);
        int[] steps = {0, 1, stride};
        int[] parts = new int[PARTS_IN_A_PLACE * offsets.length];
        int found = 0;
        for (int part = 0; part < PARTS_IN_A_PLACE; part++) {
            for (int offset : sorted) {
                if (Arrays.binarySearch(sorted, offset + steps[part]) >= 0) {
                    parts[found++] = PARTS_IN_A_PLACE * offset + part;
                }
            }
        }
        return Arrays.copyOf(parts, found);
    }
}
