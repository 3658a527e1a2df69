package org.arkush.app.web;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/**
 * Sends a socket one message at a time, and writes each only when the last has gone. So a client that stops reading
 * holds one message of the server's memory, and gets all that it missed as one patch.
 */
final class Outbox implements Callback {
    private final Session session;
    private final Supplier<Optional<String>> next;
    /** How often something new was announced since the last look. Whoever raises it from 0 does the sending. */
    private final AtomicInteger wanted = new AtomicInteger();

    private volatile int covered;

    Outbox(Session session, Supplier<Optional<String>> next) {
        this.session = session;
        this.next = next;
    }

    void flush() {
        if (wanted.getAndIncrement() == 0) {
            send();
        }
    }

    @Override
    public void succeed() {
        if (wanted.addAndGet(-covered) > 0) {
            send();
        }
    }

    @Override
    public void fail(Throwable cause) {
        session.disconnect();
    }

    private void send() {
        covered = wanted.get();
        next.get().ifPresentOrElse(message -> session.sendText(message, this), this::succeed);
    }
}
