package org.arkush.seabattle.internal.layout;

import java.util.function.IntConsumer;

/** A set of places in {@link Waters}. Unlike a {@code BitSet} it can be slid, which tries a shape everywhere at once. */
final class Area {
    private final long[] words;

    Area(int length) {
        this(new long[(length + Long.SIZE - 1) / Long.SIZE]);
    }

    private Area(long[] words) {
        this.words = words;
    }

    Area copy() {
        return new Area(words.clone());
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

    /** How many of the places at these offsets from the origin are in the area. */
    int count(int origin, int[] offsets) {
        int count = 0;
        for (int offset : offsets) {
            count += has(origin + offset) ? 1 : 0;
        }
        return count;
    }

    int countShared(Area other) {
        int count = 0;
        for (int word = 0; word < words.length; word++) {
            count += Long.bitCount(words[word] & other.words[word]);
        }
        return count;
    }

    /** Keeps the places from which the offset leads into the other area. */
    void keep(Area other, int offset) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= other.bitsFrom(word * Long.SIZE + offset);
        }
    }

    /** Removes the places from which the offset leads into the other area. */
    void drop(Area other, int offset) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= ~other.bitsFrom(word * Long.SIZE + offset);
        }
    }

    /** Adds the places from which the offset leads into the other area. */
    void include(Area other, int offset) {
        for (int word = 0; word < words.length; word++) {
            words[word] |= other.bitsFrom(word * Long.SIZE + offset);
        }
    }

    /** The first place from this one on, or -1. */
    int next(int from) {
        for (int place = from; place < words.length * Long.SIZE; place += Long.SIZE) {
            long bits = bitsFrom(place);
            if (bits != 0) {
                return place + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }

    /** In reading order. The action may remove the place that it is given. */
    void forEach(IntConsumer action) {
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                action.accept(word * Long.SIZE + Long.numberOfTrailingZeros(left));
            }
        }
    }

    /** The 64 bits from this place on. The second shift is made in two, since Java takes a shift by 64 as none. */
    private long bitsFrom(int place) {
        return word(place >> 6) >>> place | word((place >> 6) + 1) << 1 << ~place;
    }

    private long word(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }
}
