package org.arkush.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A random stream. Unlike the JDK's generators, its derived draws are fixed for good, so that a match replays alike on
 * every Java.
 */
public interface Dice {
    /** 64 random bits. */
    long next();

    /** From 0 up to, but not including, 1. */
    default double fraction() {
        return (next() >>> 11) * 0x1.0p-53;
    }

    /** From 0 up to, but not including, the bound. */
    default int below(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("There is nothing to choose from");
        }
        return (int) Long.remainderUnsigned(next(), bound);
    }

    default <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    default <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int last = result.size() - 1; last > 0; last--) {
            Collections.swap(result, last, below(last + 1));
        }
        return result;
    }

    /** A xoshiro256** stream from 32 bytes that are themselves random. */
    static Dice from(byte[] key) {
        return new Xoshiro(key);
    }
}
