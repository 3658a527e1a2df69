package org.arkush.web.sockets;

import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.api.Refusal;
import org.arkush.core.people.Person;
import org.arkush.web.http.Denial;
import org.arkush.web.limits.Limits;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** An open WebSocket, which carries a {@link Conversation}. Jetty's selector thread calls it, so it never blocks. */
public final class Socket {
    private static final int MOST_MISSED_PINGS = 2;

    private final Session session;
    private final Conversation conversation;
    private final Executor workers;
    private final Inbox inbox;
    private final AtomicInteger missedPings = new AtomicInteger();
    private final AtomicBoolean refused = new AtomicBoolean();
    private volatile Runnable releaseQuota = () -> {};

    Socket(Session session, Conversation conversation, Executor workers, Executor requestThreads) {
        this.session = session;
        this.conversation = conversation;
        this.workers = workers;
        // Opening a match may wait for the workers, so it runs on Jetty's threads, as it does for a request.
        this.inbox = new Inbox(task -> (conversation.isFollowing() ? workers : requestThreads).execute(task));
    }

    /** Counts the socket against the client's limits. If it is over one, refuses it and returns false. */
    boolean opened(Limits.Client client) {
        try {
            client.countRequest();
            releaseQuota = client.countSocket();
            return true;
        } catch (Refusal overLimit) {
            refuse(overLimit);
            return false;
        }
    }

    void receive(String text) {
        if (!refused.get() && !inbox.offer(text, conversation::handle)) {
            refuse(new Denial(HttpStatus.TOO_MANY_REQUESTS, "web.limit.unread"));
        }
    }

    /** Sends the reason and closes the socket. This bypasses the inbox, which may be stuck. */
    void refuse(Refusal reason) {
        if (refused.compareAndSet(false, true)) {
            workers.execute(() -> conversation.dismiss(reason));
        }
    }

    Person person() {
        return conversation.person();
    }

    void ping() {
        if (missedPings.getAndIncrement() >= MOST_MISSED_PINGS) {
            session.disconnect();
        } else {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    /** Pongs count only once a match is followed, so that an idle connection cannot stay open for ever. */
    void pongReceived() {
        if (conversation.isFollowing()) {
            missedPings.set(0);
        }
    }

    void closeForShutdown() {
        session.close(StatusCode.SHUTDOWN, "", Callback.NOOP);
    }

    void closed() {
        releaseQuota.run();
        inbox.add(conversation::end);
    }
}
