package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.internal.fleet.Spacing;

/**
 * One shape of ship in one rotation, as offsets from an origin in a {@link PaddedGrid}. Hulls are shared, so their
 * arrays must not be changed.
 */
final class Hull {
    /** Each cell has three parts: itself, its joint with the cell to the right, and its joint with the cell below. */
    static final int PARTS_PER_CELL = 3;

    /** The shape itself, in the top left corner. */
    final MarkedPiece form;

    /** The offsets of its cells, in ascending order. */
    final int[] cells;
    /** The cells that every other ship must keep out of, in ascending order. */
    final int[] margin;
    /** Those of its cells that sink it at one hit. */
    final int[] vital;

    /** How closely it may lie to others. */
    final Spacing spacing;

    /** The origins from which it lies wholly on the sea. */
    final CellSet origins;
    /** The offsets of its cells and then of its joints, for {@link OverlapFactor}. See {@link #PARTS_PER_CELL}. */
    final int[] parts;
    /** Like {@link #parts}, for its cells and its margin together. */
    final int[] zone;

    Hull(MarkedPiece form, int[] cells, int[] margin, int[] vital, Spacing spacing, CellSet origins, int stride) {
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
        int[] parts = new int[PARTS_PER_CELL * offsets.length];
        int found = 0;
        for (int part = 0; part < PARTS_PER_CELL; part++) {
            for (int offset : sorted) {
                if (Arrays.binarySearch(sorted, offset + steps[part]) >= 0) {
                    parts[found++] = PARTS_PER_CELL * offset + part;
                }
            }
        }
        return Arrays.copyOf(parts, found);
    }
}
