package org.arkush.web.sockets;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/**
 * Sends a socket one message at a time, and composes each only when the previous one has been written. So a client that
 * stops reading holds one message of the server's memory, and later gets all that it missed as one patch.
 */
final class Outbox {
    private final Session session;
    private final Supplier<Optional<String>> nextMessage;
    private final Executor executor;
    private final AtomicBoolean closed = new AtomicBoolean();
    private boolean sending;
    private boolean flushedMeanwhile;

    Outbox(Session session, Supplier<Optional<String>> nextMessage, Executor executor) {
        this.session = session;
        this.nextMessage = nextMessage;
        this.executor = executor;
    }

    /** Sends whatever is new: on this thread if the socket is idle, and otherwise after the current message. */
    void flush() {
        if (startSending()) {
            send();
        }
    }

    /** Only the first call has an effect. */
    void closeWith(String lastMessage) {
        if (closed.compareAndSet(false, true)) {
            session.sendText(lastMessage, Callback.NOOP);
            session.close(StatusCode.NORMAL, "", Callback.NOOP);
        }
    }

    boolean isClosed() {
        return closed.get();
    }

    private void send() {
        Optional<String> message = nextMessage.get();
        if (message.isPresent() && !isClosed()) {
            session.sendText(message.get(), Callback.from(this::sent, failure -> session.disconnect()));
        } else {
            sent();
        }
    }

    /** Jetty may call this on its selector thread, which must not run a plugin's code to draw the next screen. */
    private void sent() {
        if (continueSending()) {
            executor.execute(this::send);
        }
    }

    private synchronized boolean startSending() {
        flushedMeanwhile = sending;
        sending = true;
        return !flushedMeanwhile;
    }

    private synchronized boolean continueSending() {
        sending = flushedMeanwhile;
        flushedMeanwhile = false;
        return sending;
    }
}
