package org.arkush.engine.plugins;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.arkush.engine.work.Cancellation;

/**
 * Gives up on a plugin's code that does not return. It counts only the time that the code itself computes or sleeps, so
 * a busy machine is never held against it.
 */
public final class TimeLimit {
    private static final Duration LOOK = Duration.ofMillis(100);

    /** A wait for a socket shows as neither computing nor sleeping, and is given this many times the limit. */
    private static final int UNSEEN_WAITING = 12;

    private TimeLimit() {}

    /** The code's thread has been interrupted, but Java cannot stop it. */
    public static final class Stalled extends Exception {
        private final transient Thread thread;

        private Stalled(Thread thread) {
            super("It did not return in time");
            this.thread = thread;
            setStackTrace(thread.getStackTrace());
        }

        public boolean isStillRunning() {
            return thread.isAlive();
        }
    }

    /** Runs the code on a thread of its own, and passes on whatever it throws. */
    public static <T> T run(String name, Duration limit, Callable<T> code) throws Stalled, ExecutionException {
        FutureTask<T> task = new FutureTask<>(Cancellation.inheritedBy(code));
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        Duration asleep = Duration.ZERO;
        // Counted and not read off a clock, so that a computer's own sleep is not held against it either.
        for (long looks = 1; ; looks++) {
            try {
                return requireNonNull(Uninterruptibles.getUninterruptibly(task, LOOK));
            } catch (ExecutionException failed) {
                Cancellation.check();
                throw failed;
            } catch (TimeoutException stillRunning) {
                asleep = thread.getState() == Thread.State.RUNNABLE ? asleep : asleep.plus(LOOK);
                if (looks > limit.dividedBy(LOOK)
                        && (asleep.plus(computing(thread)).compareTo(limit) > 0
                                || looks > limit.dividedBy(LOOK) * UNSEEN_WAITING)) {
                    Stalled stalled = new Stalled(thread);
                    thread.interrupt();
                    throw stalled;
                }
            }
        }
    }

    @SuppressWarnings("deprecation") // Its successor is not in Java 17.
    private static Duration computing(Thread thread) {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
    }
}
