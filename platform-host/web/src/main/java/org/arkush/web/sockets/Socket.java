package org.arkush.web.sockets;

import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.api.Refusal;
import org.arkush.web.http.Denial;
import org.arkush.web.limits.Limits;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** An open WebSocket, which carries a {@link Conversation}. None of its methods waits or runs a plugin's code. */
public final class Socket {
    private static final int MOST_MISSED_PINGS = 2;

    private final Session session;
    private final Conversation conversation;
    private final Executor joining;
    private final Inbox inbox;
    private final AtomicInteger missedPings = new AtomicInteger();
    private final AtomicBoolean refused = new AtomicBoolean();
    private volatile Runnable givePlaceBack = () -> {};

    /** @param joining takes the messages until a match is followed, since opening it waits for the store */
    Socket(Session session, Conversation conversation, Executor joining, Executor playing) {
        this.session = session;
        this.conversation = conversation;
        this.joining = joining;
        this.inbox = new Inbox(() -> conversation.isFollowing() ? playing : joining);
    }

    /** Says whether there was room for it. */
    boolean opened(Limits.Client client) {
        try {
            client.countRequest();
            givePlaceBack = client.countSocket();
            return true;
        } catch (Refusal overLimit) {
            refuse(overLimit);
            return false;
        }
    }

    void receive(String text) {
        if (!refused.get() && !inbox.offer(text, conversation::hear)) {
            refuse(new Denial(HttpStatus.TOO_MANY_REQUESTS, "web.limit.unread"));
        }
    }

    /** It overtakes the inbox, which may be stuck. */
    void refuse(Refusal reason) {
        if (refused.compareAndSet(false, true)) {
            joining.execute(() -> conversation.dismiss(reason));
        }
    }

    void ping() {
        if (missedPings.getAndIncrement() >= MOST_MISSED_PINGS) {
            session.disconnect();
        } else {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    /** A socket that follows nothing does not keep its place by answering pings. */
    void ponged() {
        if (conversation.isFollowing()) {
            missedPings.set(0);
        }
    }

    void sayGoodbye() {
        session.close(StatusCode.SHUTDOWN, "", Callback.NOOP);
    }

    void closed() {
        givePlaceBack.run();
        inbox.add(conversation::end);
    }
}
