package org.arkush.core.work;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Waits;
import org.arkush.core.threads.Workers;

/**
 * Runs costly work fairly. Only a few jobs run at once, each in a lane, and a client has at most one lane. Clients take
 * turns, as do the visitors of each. A job that runs too long is overdue: it goes on but gives up its lane, so one that
 * never ends holds up nobody for long.
 */
@Singleton
public final class Scheduler {
    /** Fewer than the web server has threads, since a request's thread waits with its job. */
    private static final int MOST_WAITING = 128;

    /** These limit the overdue jobs that may run beside those in the lanes. */
    private static final int MOST_OVERDUE_PER_CLIENT = 2;

    private static final int MOST_OVERDUE = 4;

    /** Room for the costliest job of a bundled game, and for the matches beside it. */
    private static final long HEAP_FOR_A_JOB = 64L << 20;

    /** All idle work counts as one client's, and so never takes more than one thread. */
    private static final String IDLE = "idle work";

    private static final int MOST_IDLE_WAITING = 16;

    private final int lanes;
    private final Duration overdueAfter;
    private final Workers timer;

    /** Apart from the shared workers, so that a server which is stopping does not wait for costly work. */
    private final Executor threads = Executors.newCachedThreadPool(Daemons.named("costly"));

    /** By client, in the order of their turns. */
    private final Map<String, List<Job<?>>> waiting = new LinkedHashMap<>();

    /** The waiting jobs that count against the limits. */
    private final ListMultimap<String, Job<?>> limited = ArrayListMultimap.create();

    /** The running jobs that hold a lane. */
    private final Set<Job<?>> onTime = new HashSet<>();

    /** The client of each running job, overdue or not. */
    private final Multiset<String> running = HashMultiset.create();

    /** There is too much work waiting already. */
    public static final class Busy extends Refusal {
        private Busy() {
            super("work.busy");
        }
    }

    @Inject
    Scheduler(Waits waits, Workers timer) {
        this(lanesOf(Runtime.getRuntime()), waits.costlyJob(), timer);
    }

    Scheduler(int lanes, Duration overdueAfter, Workers timer) {
        this.lanes = lanes;
        this.overdueAfter = overdueAfter;
        this.timer = timer;
    }

    /**
     * Throws {@link Busy} if the client has so many jobs waiting, unless another of its visitors has more than their
     * share. That visitor's latest job then fails with it instead. Cancelling the future drops the job.
     */
    public <T> CompletableFuture<T> ask(Requester requester, int mostWaiting, Function<Allowance, T> work) {
        return admit(new Job<>(requester, work), mostWaiting);
    }

    /** The same for short jobs that start only when no other can. Clients take turns among these too. */
    public <T> CompletableFuture<T> askWhenIdle(String client, Function<Allowance, T> work) {
        return ask(new Requester(IDLE, client), MOST_IDLE_WAITING, work);
    }

    /** For work that must not be refused. The caller limits how much of it there is. */
    public synchronized <T> CompletableFuture<T> submitWithoutLimit(Requester requester, Supplier<T> work) {
        return add(new Job<>(requester, allowance -> work.get()));
    }

    public synchronized int countJobs() {
        return running.size() + waiting.values().stream().mapToInt(List::size).sum();
    }

    private static int lanesOf(Runtime machine) {
        return (int) Math.max(2, Math.min(machine.availableProcessors(), machine.maxMemory() / HEAP_FOR_A_JOB));
    }

    private synchronized <T> CompletableFuture<T> admit(Job<T> job, int mostWaiting) {
        if (limited.get(job.client()).size() >= mostWaiting || limited.size() >= Math.max(MOST_WAITING, mostWaiting)) {
            displacedBy(job).orElseThrow(Busy::new).outcome.completeExceptionally(new Busy());
        }
        limited.put(job.client(), job);
        return add(job);
    }

    /** The latest job of the client's visitor who has the most waiting, if that leaves them no fewer than the newcomer. */
    private Optional<Job<?>> displacedBy(Job<?> newcomer) {
        List<Job<?>> jobs = limited.get(newcomer.client());
        Multiset<Requester> counts = HashMultiset.create(Lists.transform(jobs, job -> job.requester));
        return Lists.reverse(jobs).stream()
                .filter(job -> counts.count(job.requester) > counts.count(newcomer.requester) + 1)
                .max(comparing(job -> counts.count(job.requester)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller gets the job's own.
    private <T> CompletableFuture<T> add(Job<T> job) {
        waiting.computeIfAbsent(job.client(), client -> new ArrayList<>()).add(job);
        job.outcome.whenComplete((result, failure) -> dropIfWaiting(job));
        startWhatFits();
        return job.outcome;
    }

    private synchronized void dropIfWaiting(Job<?> job) {
        if (limited.remove(job.client(), job)) {
            waiting.computeIfPresent(job.client(), (client, jobs) -> jobs.remove(job) && jobs.isEmpty() ? null : jobs);
        }
    }

    private void startWhatFits() {
        while (onTime.size() < lanes) {
            Optional<String> next =
                    waiting.keySet().stream().filter(this::mayStartOne).min(comparing(IDLE::equals));
            if (next.isEmpty()) {
                return;
            }
            List<Job<?>> jobs = requireNonNull(waiting.remove(next.get()));
            start(jobs.remove(0));
            if (!jobs.isEmpty()) {
                waiting.put(next.get(), jobs);
            }
        }
    }

    /** The last places are kept for clients that have no job running. */
    private boolean mayStartOne(String client) {
        int own = running.count(client);
        return running.size() < (own == 0 ? lanes : 0) + MOST_OVERDUE
                && own <= MOST_OVERDUE_PER_CLIENT
                && onTime.stream().noneMatch(job -> job.client().equals(client));
    }

    private void start(Job<?> job) {
        limited.remove(job.client(), job);
        onTime.add(job);
        running.add(job.client());
        Future<?> overdue = timer.schedule(overdueAfter, () -> freeLane(job));
        threads.execute(() -> {
            job.run();
            overdue.cancel(false);
            finish(job);
        });
    }

    private synchronized void finish(Job<?> job) {
        running.remove(job.client());
        freeLane(job);
    }

    private synchronized void freeLane(Job<?> job) {
        if (onTime.remove(job) && waiting.containsKey(job.client())) {
            // The visitor has had a turn, so their other jobs go to the back.
            waiting.get(job.client()).sort(comparing(other -> other.requester.equals(job.requester)));
        }
        startWhatFits();
    }
}
