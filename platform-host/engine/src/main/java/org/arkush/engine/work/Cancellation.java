package org.arkush.engine.work;

import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Stops work from inside, at the next question or search step, once nobody waits for it. An interrupt would not do,
 * since it closes any file that the thread is reading.
 */
public final class Cancellation {
    private static final ThreadLocal<BooleanSupplier> CANCELLED = ThreadLocal.withInitial(() -> () -> false);

    /** An error, so that nothing on the way takes it for a refusal or for a plugin's fault. */
    public static final class Cancelled extends Error {
        private Cancelled() {
            super("Nobody waits for this work any more");
        }
    }

    private Cancellation() {}

    /** The work may be left at any point, so it must change nothing that outlasts it. */
    public static <T> T runUnless(BooleanSupplier cancelled, Supplier<T> work) {
        CANCELLED.set(cancelled);
        try {
            return work.get();
        } finally {
            CANCELLED.remove();
        }
    }

    /** Wraps a task for another thread, so that it is cancelled together with this thread's work. */
    public static <T> Callable<T> inheritedBy(Callable<T> part) {
        BooleanSupplier cancelled = CANCELLED.get();
        return () -> {
            CANCELLED.set(cancelled);
            return part.call();
        };
    }

    public static void check() {
        if (CANCELLED.get().getAsBoolean()) {
            throw new Cancelled();
        }
    }
}
