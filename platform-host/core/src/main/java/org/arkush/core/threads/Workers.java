package org.arkush.core.threads;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.arkush.core.storage.StoreFailure;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The shared thread pool and timer. There is a thread for each core, and an extra one for each task that is slow, so a
 * task that is stuck in a plugin holds up no other. A fixed pool of 64 threads had about twice the 99th percentile at
 * 500 matches. Clients must not be able to make tasks wait for other tasks, or they could use up the extra threads.
 */
@Singleton
public final class Workers extends ThreadPoolExecutor {
    public static final int MOST_EXTRA_THREADS = 250;

    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);
    private static final int USUAL_THREADS = Math.max(2, Runtime.getRuntime().availableProcessors());
    private static final Duration SLOW = Duration.ofMillis(20);
    private static final Duration FIRST_RUN_WITHIN = Duration.ofSeconds(1);
    private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(10);

    private final ScheduledExecutorService timer =
            new ScheduledThreadPoolExecutor(1, Daemons.named("timer"), new DiscardPolicy());

    /** When each running task began, by {@link System#nanoTime}. */
    private final Map<Thread, Long> busySince = new ConcurrentHashMap<>();

    private final AtomicBoolean resizeScheduled = new AtomicBoolean();

    @Inject
    public Workers() {
        super(
                USUAL_THREADS,
                USUAL_THREADS,
                1,
                MINUTES,
                new LinkedBlockingQueue<>(),
                Daemons.named("worker"),
                (task, finished) -> task.run());
        allowCoreThreadTimeOut(true);
    }

    /** Runs the task after a delay, unless the future is cancelled before then. */
    @CanIgnoreReturnValue
    public Future<?> schedule(Duration delay, Runnable task) {
        return timer.schedule(() -> execute(task), delay.toMillis(), MILLISECONDS);
    }

    /** Runs the task after a delay. Nobody waits for it, so a failure is only logged. */
    public void attempt(Duration delay, Runnable task) {
        schedule(delay, () -> runLogged(task));
    }

    /** Runs the task a moment from now, and then with this interval between runs, even if it throws. */
    public void repeat(Duration interval, Runnable task) {
        schedule(Comparators.min(interval, FIRST_RUN_WITHIN), () -> runAndRepeat(interval, task));
    }

    /** Drops the scheduled tasks and waits for the others. Any later task runs on its caller's thread. */
    public void finish() {
        timer.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(this, SHUTDOWN_WAIT);
    }

    @Override
    protected void beforeExecute(Thread thread, Runnable task) {
        busySince.put(thread, System.nanoTime());
        scheduleResize();
    }

    @Override
    protected void afterExecute(Runnable task, @Nullable Throwable failure) {
        busySince.remove(Thread.currentThread());
    }

    private void runAndRepeat(Duration interval, Runnable task) {
        runLogged(task);
        schedule(interval, () -> runAndRepeat(interval, task));
    }

    private static void runLogged(Runnable task) {
        try {
            task.run();
        } catch (StoreFailure down) {
            // The store has logged it.
        } catch (RuntimeException e) {
            LOG.warn("A background task failed", e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private void scheduleResize() {
        if (resizeScheduled.compareAndSet(false, true)) {
            timer.schedule(this::resize, SLOW.toMillis(), MILLISECONDS);
        }
    }

    private void resize() {
        resizeScheduled.set(false);
        long now = System.nanoTime();
        long slowTasks = busySince.values().stream()
                .filter(began -> now - began >= SLOW.toNanos())
                .count();
        int size = USUAL_THREADS + (int) Math.min(slowTasks, MOST_EXTRA_THREADS);
        // The core size may never exceed the maximum, so the order depends on the direction.
        if (size > getCorePoolSize()) {
            setMaximumPoolSize(size);
            setCorePoolSize(size);
        } else {
            setCorePoolSize(size);
            setMaximumPoolSize(size);
        }
        if (!busySince.isEmpty()) {
            scheduleResize();
        }
    }
}
