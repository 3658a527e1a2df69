package org.arkush.seabattle.internal.layout;

import java.util.function.IntConsumer;

/**
 * A bit set of indexes into a {@link PaddedGrid}. Unlike a {@code BitSet}, it can be combined with a shifted set, which
 * tests a shape at every position at once.
 */
final class CellSet {
    private final long[] words;

    CellSet(int length) {
        this(new long[(length + Long.SIZE - 1) / Long.SIZE]);
    }

    private CellSet(long[] words) {
        this.words = words;
    }

    CellSet copy() {
        return new CellSet(words.clone());
    }

    boolean has(int place) {
        return (word(place >> 6) >>> place & 1) != 0;
    }

    void add(int place) {
        words[place >> 6] |= 1L << place;
    }

    void remove(int place) {
        words[place >> 6] &= ~(1L << place);
    }

    int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    boolean isEmpty() {
        return size() == 0;
    }

    /** How many of the places at these offsets from the origin are in the set. */
    int count(int origin, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += has(origin + offset) ? 1 : 0;
        }
        return count;
    }

    int countShared(CellSet other) {
        int count = 0;
        for (int word = 0; word < words.length; word++) {
            count += Long.bitCount(words[word] & other.words[word]);
        }
        return count;
    }

    /** Keeps each place {@code p} for which {@code p + offset} is in the other set. */
    void keep(CellSet other, int offset) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= other.bitsFrom(word * Long.SIZE + offset);
        }
    }

    /** Removes each place {@code p} for which {@code p + offset} is in the other set. */
    void drop(CellSet other, int offset) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= ~other.bitsFrom(word * Long.SIZE + offset);
        }
    }

    /** Adds each place {@code p} for which {@code p + offset} is in the other set. */
    void include(CellSet other, int offset) {
        for (int word = 0; word < words.length; word++) {
            words[word] |= other.bitsFrom(word * Long.SIZE + offset);
        }
    }

    /** The first place in the set at or after this one, or -1. */
    int next(int from) {
        for (int place = from; place < words.length * Long.SIZE; place += Long.SIZE) {
            long bits = bitsFrom(place);
            if (bits != 0) {
                return place + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }

    /** Visits the places in reading order. The action may remove the place that it is given. */
    void forEach(IntConsumer action) {
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                action.accept(word * Long.SIZE + Long.numberOfTrailingZeros(left));
            }
        }
    }

    /**
     * The 64 bits from this place on. The left shift is done in two steps, since Java treats a shift by 64 as no shift.
     */
    private long bitsFrom(int place) {
        return word(place >> 6) >>> place | word((place >> 6) + 1) << 1 << ~place;
    }

    private long word(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }
}
