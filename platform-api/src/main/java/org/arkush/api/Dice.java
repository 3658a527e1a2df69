package org.arkush.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A stream of random numbers. Unlike the JDK's generators, its methods will never change their algorithms, so a match
 * replays the same way on every version of Java.
 */
public interface Dice {
    /** Returns 64 random bits. */
    long next();

    /** Returns a number from 0 up to, but not including, 1. */
    default double fraction() {
        return (next() >>> 11) * 0x1.0p-53;
    }

    /** Returns a whole number from 0 up to, but not including, the bound. */
    default int below(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("There is nothing to choose from");
        }
        return (int) Long.remainderUnsigned(next(), bound);
    }

    /** Returns one of the choices at random. The list must not be empty. */
    default <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Returns a new list with the items in a random order. */
    default <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int last = result.size() - 1; last > 0; last--) {
            Collections.swap(result, last, below(last + 1));
        }
        return result;
    }

    /** Returns a xoshiro256** stream that is seeded with 32 random bytes. */
    static Dice from(byte[] key) {
        return new Xoshiro(key);
    }
}
