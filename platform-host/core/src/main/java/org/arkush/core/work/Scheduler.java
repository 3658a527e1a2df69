package org.arkush.core.work;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Waits;

/**
 * Runs costly work on a few threads of its own. Clients take turns, and each has one job under way at a time. A job
 * that is overdue makes way for another, so that one which never ends holds up nobody for long.
 */
@Singleton
public final class Scheduler {
    /** Fewer than the web server has threads, since a request's thread waits with its job. */
    private static final int MOST_WAITING = 128;

    /** Overdue jobs that may run beside the prompt ones: of one client, and of all. */
    private static final int OVERDUE_OF_ONE = 2;

    private static final int OVERDUE_OF_ALL = 4;

    /** Room for the costliest job of a bundled game, and for the matches beside it. */
    private static final long HEAP_FOR_A_JOB = 64L << 20;

    /** All idle work counts as one client's, and so never takes more than one thread. */
    private static final String IDLE = "idle work";

    private static final int MOST_IDLE_WAITING = 16;

    private final int lanes;
    private final Duration overdueAfter;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("costly"));
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(Daemons.named("overdue"));

    /** By client, in the order of their turns. */
    private final Map<String, Deque<Job<?>>> waiting = new LinkedHashMap<>();

    /** The waiting jobs that somebody asked for, and that count against the limits. */
    private final SetMultimap<String, Job<?>> asked = HashMultimap.create();

    private final Set<Job<?>> prompt = new HashSet<>();
    private final Multiset<String> running = HashMultiset.create();

    /** There is too much work waiting already. */
    public static final class Busy extends Refusal {
        private Busy() {
            super("work.busy");
        }
    }

    @Inject
    Scheduler(Waits waits) {
        this(lanesOf(Runtime.getRuntime()), waits.lookAround());
    }

    Scheduler(int lanes, Duration overdueAfter) {
        this.lanes = lanes;
        this.overdueAfter = overdueAfter;
    }

    /** Refuses at once if this client has so many jobs waiting. Cancelling the future drops the job. */
    public synchronized <T> CompletableFuture<T> ask(String client, int mostWaiting, Function<Allowance, T> work) {
        if (asked.get(client).size() >= mostWaiting || asked.size() >= Math.max(MOST_WAITING, mostWaiting)) {
            throw new Busy();
        }
        Job<T> job = new Job<>(client, work);
        asked.put(client, job);
        return add(job);
    }

    /** The same for short jobs that start only when no other can. */
    public <T> CompletableFuture<T> askWhenIdle(Function<Allowance, T> work) {
        return ask(IDLE, MOST_IDLE_WAITING, work);
    }

    /** For work that cannot be refused, of which the caller keeps the amount bounded. */
    public synchronized <T> CompletableFuture<T> owe(String client, Supplier<T> work) {
        return add(new Job<>(client, allowance -> work.get()));
    }

    public synchronized int countJobs() {
        return running.size() + waiting.values().stream().mapToInt(Deque::size).sum();
    }

    private static int lanesOf(Runtime machine) {
        return (int) Math.max(2, Math.min(machine.availableProcessors(), machine.maxMemory() / HEAP_FOR_A_JOB));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller gets the job's own.
    private <T> CompletableFuture<T> add(Job<T> job) {
        waiting.computeIfAbsent(job.client, client -> new ArrayDeque<>()).add(job);
        job.outcome.whenComplete((result, failure) -> dropIfWaiting(job));
        startWhatFits();
        return job.outcome;
    }

    private synchronized void dropIfWaiting(Job<?> job) {
        if (asked.remove(job.client, job)) {
            waiting.computeIfPresent(job.client, (client, jobs) -> jobs.remove(job) && jobs.isEmpty() ? null : jobs);
        }
    }

    private void startWhatFits() {
        while (prompt.size() < lanes) {
            Optional<String> next =
                    waiting.keySet().stream().filter(this::mayStartOne).min(comparing(IDLE::equals));
            if (next.isEmpty()) {
                return;
            }
            Deque<Job<?>> jobs = requireNonNull(waiting.remove(next.get()));
            start(jobs.remove());
            if (!jobs.isEmpty()) {
                waiting.put(next.get(), jobs);
            }
        }
    }

    /** The last places are kept for clients that have nothing under way. */
    private boolean mayStartOne(String client) {
        int own = running.count(client);
        return running.size() < (own == 0 ? lanes : 0) + OVERDUE_OF_ALL
                && own <= OVERDUE_OF_ONE
                && prompt.stream().noneMatch(job -> job.client.equals(client));
    }

    private void start(Job<?> job) {
        asked.remove(job.client, job);
        prompt.add(job);
        running.add(job.client);
        Future<?> overdue = watch.schedule(() -> makeWay(job), overdueAfter.toMillis(), TimeUnit.MILLISECONDS);
        threads.execute(() -> {
            job.run();
            overdue.cancel(false);
            finish(job);
        });
    }

    private synchronized void finish(Job<?> job) {
        running.remove(job.client);
        makeWay(job);
    }

    private synchronized void makeWay(Job<?> job) {
        prompt.remove(job);
        startWhatFits();
    }
}
