package org.arkush.core.threads;

import com.google.common.util.concurrent.MoreExecutors;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A thread for each core, since waking one of many sleepers costs a good part of a move. Threads are added while all
 * are stuck, so that a plugin which loops, or a wait for the database, holds up nothing else.
 */
public final class Workers implements Executor {
    private static final int USUAL = Math.max(2, Runtime.getRuntime().availableProcessors());
    private static final int MOST = USUAL + 250;
    private static final Duration PATIENCE = Duration.ofMillis(25);
    private static final Duration LAST_TASKS = Duration.ofSeconds(10);

    private final ThreadPoolExecutor pool;
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(Daemons.named("watch"));
    private final AtomicBoolean watched = new AtomicBoolean();

    public Workers(String job) {
        pool = new ThreadPoolExecutor(
                USUAL,
                MOST,
                1,
                TimeUnit.MILLISECONDS,
                new LinkedBlockingQueue<>(),
                Daemons.named(job),
                (late, finished) -> late.run());
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(task);
        watchTheQueue();
    }

    /** Waits for the tasks in hand. Any later one runs on its caller's thread. */
    public void finish() {
        MoreExecutors.shutdownAndAwaitTermination(pool, LAST_TASKS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private void watchTheQueue() {
        if (!watched.get() && watched.compareAndSet(false, true)) {
            long done = pool.getCompletedTaskCount();
            watch.schedule(() -> resize(done), PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void resize(long doneBefore) {
        watched.set(false);
        boolean tasksWait = !pool.getQueue().isEmpty();
        boolean stuck = tasksWait && pool.getCompletedTaskCount() == doneBefore;
        pool.setCorePoolSize(stuck ? Math.min(MOST, Math.max(USUAL, pool.getPoolSize() + 1)) : USUAL);
        if (tasksWait) {
            watchTheQueue();
        }
    }
}
