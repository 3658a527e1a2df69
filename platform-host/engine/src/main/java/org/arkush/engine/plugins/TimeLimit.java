package org.arkush.engine.plugins;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.arkush.engine.work.Cancellation;

/**
 * Gives up on a plugin's code that does not return. It counts only the time that the code itself computes or sleeps, so
 * a busy machine does not fail it. Time is counted in ticks and not read from a clock, which leaves out the time that
 * the computer is suspended.
 */
public final class TimeLimit {
    private static final Duration TICK = Duration.ofMillis(100);
    /** Code that waits for a socket neither computes nor sleeps, and is given this many times the limit. */
    private static final int BLOCKED_IO_FACTOR = 12;

    private final Duration limit;
    private volatile boolean restarted;
    private long ticks;
    private Duration asleep = Duration.ZERO;
    private Duration cpuTimeAtRestart = Duration.ZERO;

    /** The code's thread has been interrupted, but Java cannot stop it. The stack trace is that thread's. */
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

    public TimeLimit(Duration limit) {
        this.limit = limit;
    }

    /** Runs the code on a thread of its own, and passes on whatever it throws. */
    public static <T> T run(String name, Duration limit, Callable<T> code) throws Stalled, ExecutionException {
        return new TimeLimit(limit).run(name, code);
    }

    public <T> T run(String name, Callable<T> code) throws Stalled, ExecutionException {
        FutureTask<T> task = new FutureTask<>(Cancellation.inheritedBy(code));
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        return await(task, thread);
    }

    /** Gives the running code its whole limit again. Any thread may call this. */
    public void restart() {
        restarted = true;
    }

    <T> T await(Future<T> task, Thread thread) throws Stalled, ExecutionException {
        do {
            try {
                return requireNonNull(Uninterruptibles.getUninterruptibly(task, TICK));
            } catch (ExecutionException failed) {
                Cancellation.check();
                throw failed;
            } catch (TimeoutException stillRunning) {
                // One more tick has passed.
            }
        } while (!isExceededAfterTick(thread.getState(), () -> cpuTimeOf(thread)));
        Stalled stalled = new Stalled(thread);
        thread.interrupt();
        throw stalled;
    }

    /** The CPU time is read only when needed, since loading the JVM's management classes slows a start. */
    boolean isExceededAfterTick(Thread.State state, Supplier<Duration> cpuTime) {
        if (restarted) {
            restarted = false;
            ticks = 0;
            asleep = Duration.ZERO;
            cpuTimeAtRestart = cpuTime.get();
        }
        ticks++;
        asleep = state == Thread.State.RUNNABLE ? asleep : asleep.plus(TICK);
        long allowedTicks = limit.dividedBy(TICK);
        return ticks > allowedTicks
                && (asleep.plus(cpuTime.get()).minus(cpuTimeAtRestart).compareTo(limit) > 0
                        || ticks > allowedTicks * BLOCKED_IO_FACTOR);
    }

    @SuppressWarnings("deprecation") // Its successor is not in Java 17.
    private static Duration cpuTimeOf(Thread thread) {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
    }
}
