package org.arkush.web.sockets;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.arkush.core.threads.OneAtATime;

/** Takes what arrives on a socket off the thread that reads them all, and deals with it in order. */
final class Inbox {
    /** The characters that may wait, with each message counted as a little longer than it is. */
    private static final int ROOM = 64 * 1024;

    private static final int WRAPPING = 64;

    private final Supplier<Executor> threads;
    private final OneAtATime order = new OneAtATime();
    private final AtomicInteger waiting = new AtomicInteger();

    Inbox(Supplier<Executor> threads) {
        this.threads = threads;
    }

    /** Says whether there was room. */
    boolean offer(String message, Consumer<String> reader) {
        int size = message.length() + WRAPPING;
        if (waiting.addAndGet(size) > ROOM) {
            waiting.addAndGet(-size);
            return false;
        }
        add(() -> {
            waiting.addAndGet(-size);
            reader.accept(message);
        });
        return true;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The work reports its own failures.
    void add(Runnable work) {
        order.run(() -> CompletableFuture.runAsync(work, threads.get()));
    }
}
