package org.arkush.seabattle.internal.layout;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * A list of placements packed into two arrays to save memory. Large bent ships on a large sea have hundreds of
 * thousands.
 */
final class PlacementList extends AbstractList<Placement> implements RandomAccess {
    private final Hull[] hulls;
    private final short[] origins;

    PlacementList(List<Placement> placements) {
        this.hulls = new Hull[placements.size()];
        this.origins = new short[placements.size()];
        for (int i = 0; i < hulls.length; i++) {
            hulls[i] = placements.get(i).hull();
            origins[i] = (short) placements.get(i).origin();
        }
    }

    @Override
    public Placement get(int i) {
        return new Placement(hulls[i], origins[i]);
    }

    @Override
    public int size() {
        return hulls.length;
    }
}
