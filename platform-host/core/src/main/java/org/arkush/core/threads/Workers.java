package org.arkush.core.threads;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The shared thread pool and timer. A task never waits for a free thread, so one that is stuck in a plugin or the
 * database holds up no other. Callers bound the number of threads: a match's mailbox, for one, uses one at a time.
 */
public final class Workers implements Executor {
    private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(10);

    private final ExecutorService pool;
    private final ScheduledExecutorService timer =
            new ScheduledThreadPoolExecutor(1, Daemons.named("timer"), new ThreadPoolExecutor.DiscardPolicy());

    public Workers(String name) {
        pool = new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                1,
                TimeUnit.MINUTES,
                new SynchronousQueue<>(),
                Daemons.named(name),
                (task, finished) -> task.run());
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(task);
    }

    /** Runs the task after a delay, unless the future is cancelled before then. */
    @CanIgnoreReturnValue
    public Future<?> schedule(Duration delay, Runnable task) {
        return timer.schedule(() -> execute(task), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Drops the scheduled tasks and waits for the running ones. Any later task runs on its caller's thread. */
    public void finish() {
        timer.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(pool, SHUTDOWN_WAIT);
    }
}
