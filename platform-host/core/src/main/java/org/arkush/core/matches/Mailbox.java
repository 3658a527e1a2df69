package org.arkush.core.matches;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs asynchronous tasks one at a time, in the order that they came. A task lasts until its future completes, and
 * holds no thread while it waits.
 */
final class Mailbox {
    private final Executor executor;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

    Mailbox(Executor executor) {
        this.executor = executor;
    }

    /** @param ending gets the task's result or its failure, before the next task starts */
    synchronized <T> void add(Supplier<CompletableFuture<T>> task, BiConsumer<T, @Nullable Throwable> ending) {
        last = last.exceptionally(failure -> null)
                .thenComposeAsync(previous -> start(task).whenComplete(ending), executor);
    }

    /** A task that throws gives a failed future. */
    private static <T> CompletableFuture<T> start(Supplier<CompletableFuture<T>> task) {
        return CompletableFuture.completedFuture(task).thenCompose(Supplier::get);
    }
}
