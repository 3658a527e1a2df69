package org.arkush.api;

import java.nio.ByteBuffer;

/** The xoshiro256** generator of Blackman and Vigna. The JDK has only its sibling, and promises no seeding. */
final class Xoshiro implements Dice {
    private final long[] state = new long[4];

    Xoshiro(byte[] key) {
        ByteBuffer.wrap(key).asLongBuffer().get(state);
    }

    @Override
    public long next() {
        long result = Long.rotateLeft(state[1] * 5, 7) * 9;
        long shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = Long.rotateLeft(state[3], 45);
        return result;
    }
}
