package org.arkush.web.sockets;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/**
 * Sends a socket one message at a time, and writes each only when the last has gone. So a client that stops reading
 * holds one message of the server's memory, and gets all that it missed as one patch.
 */
final class Outbox implements Callback {
    private final Session session;
    private final Supplier<Optional<String>> next;
    private final Executor writers;
    private final AtomicBoolean closed = new AtomicBoolean();
    /** How often something new was announced since the last look. Whoever raises it from 0 does the sending. */
    private final AtomicInteger wanted = new AtomicInteger();

    private volatile int covered;

    Outbox(Session session, Supplier<Optional<String>> next, Executor writers) {
        this.session = session;
        this.next = next;
        this.writers = writers;
    }

    void flush() {
        if (wanted.getAndIncrement() == 0) {
            send();
        }
    }

    /** Only the first call counts. */
    void closeWith(String lastMessage) {
        if (closed.compareAndSet(false, true)) {
            session.sendText(lastMessage, Callback.NOOP);
            session.close(StatusCode.NORMAL, "", Callback.NOOP);
        }
    }

    boolean isClosed() {
        return closed.get();
    }

    /** This may come on the thread that reads every socket, which must not be the one to draw a screen. */
    @Override
    public void succeed() {
        if (wanted.addAndGet(-covered) > 0) {
            writers.execute(this::send);
        }
    }

    @Override
    public void fail(Throwable cause) {
        session.disconnect();
    }

    private void send() {
        covered = wanted.get();
        next.get()
                .filter(message -> !isClosed())
                .ifPresentOrElse(message -> session.sendText(message, this), this::succeed);
    }
}
