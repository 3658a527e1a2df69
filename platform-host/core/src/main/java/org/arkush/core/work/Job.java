package org.arkush.core.work;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** One piece of costly work, and its outcome. */
final class Job<T> implements Allowance {
    private static final Duration PROCESSOR_TIME = Duration.ofSeconds(2);

    final Requester requester;

    final CompletableFuture<T> outcome = new CompletableFuture<>();
    private final Function<Allowance, T> work;
    private long processorAtStart;

    Job(Requester requester, Function<Allowance, T> work) {
        this.requester = requester;
        this.work = work;
    }

    String client() {
        return requester.client();
    }

    void run() {
        processorAtStart = processorNanos();
        try {
            outcome.complete(work.apply(this));
        } catch (RuntimeException | Error e) {
            outcome.completeExceptionally(e);
        }
    }

    @Override
    public boolean isSpent() {
        if (outcome.isCancelled()) {
            throw new CancellationException();
        }
        return processorNanos() - processorAtStart > PROCESSOR_TIME.toNanos();
    }

    private static long processorNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
