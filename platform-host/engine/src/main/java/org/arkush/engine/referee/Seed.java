package org.arkush.engine.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.security.SecureRandom;
import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/** The 256 bits that all of a match's luck comes from. It is never sent to a player while the match lasts. */
public record Seed(BigInteger number) {
    private static final int BITS = 256;
    public static final Seed ZERO = of(0);

    public Seed {
        number = number.mod(BigInteger.ONE.shiftLeft(BITS));
    }

    public static Seed of(long number) {
        return new Seed(BigInteger.valueOf(number));
    }

    public static Seed drawnFrom(SecureRandom random) {
        return new Seed(new BigInteger(BITS, random));
    }

    public static Seed parse(String text) {
        String typed = Typed.tidy(text);
        if (!typed.matches("-?[0-9]{1,78}")) {
            throw new Refusal("setup.bad-seed", typed);
        }
        return new Seed(new BigInteger(typed));
    }

    /** Returns a stream that reveals nothing about the seed, or about a stream with another purpose, seat or count. */
    public Dice dice(String purpose, int seat, int moveCount) {
        byte[] digits = number.toByteArray();
        byte[] key = new byte[BITS / Byte.SIZE];
        // The digits have no leading zeros, but may have a byte for the sign.
        int length = Math.min(digits.length, key.length);
        System.arraycopy(digits, digits.length - length, key, key.length - length, length);
        return Dice.from(Hashing.hmacSha256(key)
                .hashString(seat + "/" + moveCount + "/" + purpose, UTF_8)
                .asBytes());
    }

    @Override
    public String toString() {
        return number.toString();
    }
}
