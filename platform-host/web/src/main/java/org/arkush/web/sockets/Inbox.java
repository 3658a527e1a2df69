package org.arkush.web.sockets;

import com.google.common.util.concurrent.MoreExecutors;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Handles a socket's messages in order and off Jetty's selector thread, and limits how much may wait. */
final class Inbox {
    private static final int MOST_WAITING_CHARS = 64 * 1024;
    /** Added to each message's length, so that a flood of empty ones reaches the limit too. */
    private static final int OVERHEAD_CHARS = 64;

    private final Executor inOrder;
    private final AtomicInteger waitingChars = new AtomicInteger();

    Inbox(Executor executor) {
        this.inOrder = MoreExecutors.newSequentialExecutor(executor);
    }

    /** Returns false, and drops the message, if too much is waiting already. */
    boolean offer(String message, Consumer<String> handler) {
        int size = message.length() + OVERHEAD_CHARS;
        if (waitingChars.addAndGet(size) > MOST_WAITING_CHARS) {
            waitingChars.addAndGet(-size);
            return false;
        }
        add(() -> {
            waitingChars.addAndGet(-size);
            handler.accept(message);
        });
        return true;
    }

    /** Runs the task after the messages that are waiting. */
    void add(Runnable task) {
        inOrder.execute(task);
    }
}
