package org.arkush.seabattle.internal.layout;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A list of berths in two arrays. Large bent ships on a large sea have hundreds of thousands. */
final class Berths extends AbstractList<Berth> implements RandomAccess {
    private final Hull[] hulls;
    private final short[] origins;

    Berths(List<Berth> berths) {
        this.hulls = new Hull[berths.size()];
        this.origins = new short[berths.size()];
        for (int way = 0; way < hulls.length; way++) {
            hulls[way] = berths.get(way).hull();
            origins[way] = (short) berths.get(way).origin();
        }
    }

    @Override
    public Berth get(int way) {
        return new Berth(hulls[way], origins[way]);
    }

    @Override
    public int size() {
        return hulls.length;
    }
}
