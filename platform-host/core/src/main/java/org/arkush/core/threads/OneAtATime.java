package org.arkush.core.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * Runs jobs in order, each when the last one's future is done. No thread waits, and an idle queue runs a job at once.
 */
public final class OneAtATime {
    private final AtomicReference<CompletableFuture<?>> last =
            new AtomicReference<>(CompletableFuture.completedFuture(true));

    @SuppressWarnings("FutureReturnValueIgnored") // The caller gets the job's outcome.
    public <T> CompletableFuture<T> run(Supplier<CompletableFuture<T>> job) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        CompletableFuture<T> outcome = last.getAndSet(done).thenCompose(ready -> job.get());
        outcome.whenComplete((result, failure) -> done.complete(true));
        return outcome;
    }
}
