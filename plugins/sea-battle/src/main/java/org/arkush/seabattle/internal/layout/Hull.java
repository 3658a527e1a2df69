package org.arkush.seabattle.internal.layout;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One shape of ship in one turn, as offsets from an origin in {@link Waters}. Hulls are shared: change none. */
final class Hull {
    /** The cell, its joint with the cell to the right, and its joint with the cell below. */
    static final int PARTS_IN_A_PLACE = 3;

    /** In ascending order. */
    final int[] cells;
    /** The cells that other ships must keep out of. */
    final int[] margin;
    /** The origins from which it lies wholly on the sea. */
    final Area origins;
    /** Its cells and then the joints between them, with three numbers to a place, for {@link Crowding}. */
    final int[] parts;
    /** Likewise for its cells and its margin together. */
    final int[] zone;

    Hull(int[] cells, int[] margin, Area origins, int stride) {
        this.cells = cells;
        this.margin = margin;
        this.origins = origins;
        this.parts = partsOf(cells, stride);
        this.zone = partsOf(
                IntStream.concat(IntStream.of(cells), IntStream.of(margin)).toArray(), stride);
    }

    private static int[] partsOf(int[] offsets, int stride) {
        Set<Integer> all = IntStream.of(offsets).boxed().collect(Collectors.toSet());
        int[] steps = {0, 1, stride};
        return IntStream.range(0, PARTS_IN_A_PLACE)
                .flatMap(part -> IntStream.of(offsets)
                        .filter(offset -> all.contains(offset + steps[part]))
                        .map(offset -> PARTS_IN_A_PLACE * offset + part))
                .toArray();
    }
}
