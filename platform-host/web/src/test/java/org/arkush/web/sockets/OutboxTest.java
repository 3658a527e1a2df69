package org.arkush.web.sockets;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.junit.jupiter.api.Test;

/** The test decides when a write ends and when a task runs, so no time passes. A message is its version's number. */
class OutboxTest {
    private final List<String> calls = new ArrayList<>();
    private final Queue<Callback> writes = new ArrayDeque<>();
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Session session = Reflection.newProxy(Session.class, (proxy, method, arguments) -> {
        if (method.getName().equals("sendText")) {
            calls.add((String) arguments[0]);
            writes.add((Callback) arguments[1]);
        } else {
            calls.add(method.getName());
        }
        return null;
    });
    private final Outbox outbox = new Outbox(session, this::compose, tasks::add);
    private Runnable whileComposing = () -> {};
    private int version;
    private int composed;

    @Test
    void anIdleSocketIsWrittenToAtOnce() {
        change();
        writes.remove().succeed();
        change();

        assertThat(calls).containsExactly("1", "2");
        assertThat(tasks).isEmpty();
    }

    @Test
    void aClientThatStopsReadingHoldsOneMessageAndThenGetsTheLatest() {
        for (int count = 0; count < 1000; count++) {
            change();
        }
        assertThat(composed).isEqualTo(1);
        assertThat(tasks).isEmpty();

        writes.remove().succeed();
        assertThat(composed).as("not on the thread that ends the write").isEqualTo(1);
        tasks.remove().run();
        writes.remove().succeed();

        assertThat(calls).containsExactly("1", "1000");
        assertThat(tasks).isEmpty();
    }

    @Test
    void aChangeWhileAMessageIsComposedIsNotLost() {
        whileComposing = () -> {
            whileComposing = () -> {};
            change();
        };
        change();
        writes.remove().succeed();
        tasks.remove().run();

        assertThat(calls).containsExactly("1", "2");
    }

    @Test
    void withNothingNewNothingIsSentAndTheSocketStaysIdle() {
        outbox.flush();
        assertThat(calls).isEmpty();

        change();
        assertThat(calls).containsExactly("1");
    }

    @Test
    void aFailedWriteDropsTheConnection() {
        change();
        writes.remove().fail(new IOException("reset"));
        change();

        assertThat(calls).containsExactly("1", "disconnect");
    }

    @Test
    void onlyTheFirstLastMessageIsSentAndNothingFollowsIt() {
        change();
        change();
        outbox.closeWith("goodbye");
        outbox.closeWith("again");
        writes.remove().succeed();
        tasks.remove().run();

        assertThat(calls).containsExactly("1", "goodbye", "close");
    }

    private void change() {
        version++;
        outbox.flush();
    }

    private Optional<String> compose() {
        if (composed == version) {
            return Optional.empty();
        }
        composed = version;
        whileComposing.run();
        return Optional.of(Integer.toString(composed));
    }
}
