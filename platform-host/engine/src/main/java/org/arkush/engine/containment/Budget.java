package org.arkush.engine.containment;

import java.lang.reflect.Array;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import org.arkush.engine.containment.Overrun.Limit;
import org.jspecify.annotations.Nullable;

/**
 * What the contained code on one thread may still spend in the present call from the host. It counts steps, of about
 * one JVM instruction each, so a call passes or fails alike on every machine. Limits on time and on the heap stand behind
 * that, for the work that the JDK does on a plugin's behalf.
 *
 * <p>It is public only for the code that {@link Metering} puts into plugins. Their own code cannot name it.
 */
public final class Budget {
    static final long MOST_STEPS = 10_000_000_000L;

    /** A method adds up its steps locally until it has this many. The limits are checked at the same interval. */
    static final int MOST_PENDING_STEPS = 16_384;

    /** From this many bytes on, an allocation costs more, and is checked against the free heap before it is made. */
    static final int LARGE = 65_536;

    private static final int MOST_DEPTH = 2_000;
    private static final Duration MOST_CPU_TIME = Duration.ofMillis(1_500);
    private static final int STEPS_FOR_ENTERING = 48;
    private static final int STEPS_FOR_A_BYTE = 4;
    private static final int STEPS_FOR_A_BYTE_OF_MANY = 32;
    private static final int BYTES_FOR_AN_ELEMENT = 8;
    private static final long NANOS_BETWEEN_MEASUREMENTS = 1_000_000;

    private static final ThreadLocal<Budget> OF_THREAD = ThreadLocal.withInitial(Budget::new);

    /** How many metered methods are running. Each counts it down itself, since a call could overflow the stack. */
    public int depth;

    /** For each of those methods, its sandbox's number and the steps spent before it. */
    private final int[] sandboxes = new int[MOST_DEPTH];

    private final long[] spentAtEntry = new long[MOST_DEPTH];

    /** The steps of all this thread's calls so far. */
    private long spent;

    private long nextCheck;
    private long spentAtMeasurement;
    private long measuredAt = System.nanoTime() - NANOS_BETWEEN_MEASUREMENTS;
    private @Nullable ThreadUsage usageAtStart;

    /** Once a call is stopped, this is thrown again at each step and before each catch block. */
    private @Nullable RuntimeException stop;

    private Budget() {}

    static Budget current() {
        return OF_THREAD.get();
    }

    /** Starts a method. The outermost one starts a call, with a full budget. */
    public static Budget enter(int sandbox, int steps) {
        Budget budget = current();
        int depth = budget.depth;
        if (depth == 0) {
            budget.stop = null;
            budget.usageAtStart = null;
        } else if (depth == MOST_DEPTH) {
            throw budget.stop(Limit.DEPTH);
        }
        budget.sandboxes[depth] = sandbox;
        budget.spentAtEntry[depth] = budget.spent;
        budget.charge(steps + STEPS_FOR_ENTERING, 0);
        budget.depth = depth + 1;
        return budget;
    }

    public static void spend(int steps) {
        current().chargeInCall(steps, 0);
    }

    /** Runs before each of a plugin's catch and finally blocks, so that none can swallow a stop. */
    public static void caught(Throwable thrown) {
        if (thrown instanceof VirtualMachineError error) {
            throw error;
        }
        spend(MOST_PENDING_STEPS);
    }

    /** The bytes of an array with one more dimension. */
    public static long times(long bytes, int length) {
        return Math.min(bytes, Integer.MAX_VALUE) * Math.max(length, 1);
    }

    // The next three take a method's pending steps, and return those that are still pending.

    public static int allocate(long bytes, int pending) {
        long counted = Math.min(Math.max(bytes, 0), MOST_STEPS);
        return accrue(pending + counted * (counted < LARGE ? STEPS_FOR_A_BYTE : STEPS_FOR_A_BYTE_OF_MANY), counted);
    }

    /** Charges for a size that is passed to the JDK. A small one may be a mere index, and is free. */
    public static int reserve(int size, int pending) {
        return size < LARGE ? pending : allocate((long) size * BYTES_FOR_AN_ELEMENT, pending);
    }

    /** Charges for a JDK call that reads or copies a whole text, collection or array. */
    public static int traverse(@Nullable Object value, int pending) {
        return allocate((long) sizeOf(value) * BYTES_FOR_AN_ELEMENT, pending);
    }

    static void payForElements(long count) {
        spend(allocate(Math.min(count, MOST_STEPS) * BYTES_FOR_AN_ELEMENT, 0));
    }

    static int sizeOf(@Nullable Object value) {
        if (value == null) {
            return 0;
        } else if (value.getClass().isArray()) {
            return Array.getLength(value);
        } else if (value instanceof String text) {
            return text.length();
        } else if (value instanceof Collection<?> collection) {
            return collection.size();
        } else if (value instanceof Map<?, ?> map) {
            return map.size();
        } else if (value instanceof StringBuilder text) {
            return text.length();
        }
        return value instanceof BitSet bits ? bits.size() / Long.SIZE : 0;
    }

    private static int accrue(long steps, long bytesWanted) {
        if (steps < MOST_PENDING_STEPS) {
            return (int) steps;
        }
        current().chargeInCall(steps, bytesWanted);
        return 0;
    }

    /** A helper runs outside any call only if a plugin with full rights calls it, and that is not metered. */
    private void chargeInCall(long steps, long bytesWanted) {
        if (depth > 0) {
            charge(steps, bytesWanted);
        }
    }

    private void charge(long steps, long bytesWanted) {
        spent += steps;
        if (spent >= nextCheck) {
            check(bytesWanted);
        }
    }

    private void check(long bytesWanted) {
        long limit = spentAtEntry[0] + MOST_STEPS;
        if (stop != null) {
            throw stop;
        } else if (spent >= limit) {
            throw stop(bytesWanted >= LARGE ? Limit.MEMORY : Limit.TIME);
        }
        nextCheck = Math.min(spent + MOST_PENDING_STEPS, limit);
        long now = System.nanoTime();
        if (bytesWanted >= LARGE || now - measuredAt >= NANOS_BETWEEN_MEASUREMENTS) {
            measuredAt = now;
            measure(bytesWanted);
        }
    }

    /** The checks that are too slow to make often. */
    private void measure(long bytesWanted) {
        ThreadUsage now = ThreadUsage.now();
        usageAtStart = usageAtStart == null ? now : usageAtStart;
        ThreadUsage used = now.since(usageAtStart);
        long steps = spent - spentAtMeasurement;
        spentAtMeasurement = spent;
        Sandbox running = Sandbox.numbered(sandboxes[Math.max(depth - 1, 0)]);
        if (used.cpuTime().compareTo(MOST_CPU_TIME) > 0) {
            throw stop(Limit.TIME);
        } else if (used.wouldFillTheHeapWith(bytesWanted)) {
            throw stop(Limit.MEMORY);
        } else if (!running.mayGoOnAfter(steps)) {
            throw stop(running, Limit.SWITCHED_OFF);
        }
    }

    /** Blames the innermost method that most of the steps were spent in, which may have called another plugin's. */
    private RuntimeException stop(Limit limit) {
        int frame = Math.max(depth - 1, 0);
        while (frame > 0 && spent - spentAtEntry[frame] < (spent - spentAtEntry[0]) / 2) {
            frame--;
        }
        return stop(Sandbox.numbered(sandboxes[frame]), limit);
    }

    private RuntimeException stop(Sandbox culprit, Limit limit) {
        nextCheck = spent;
        if (stop == null) {
            stop = culprit.stopped(limit);
        }
        return stop;
    }
}
