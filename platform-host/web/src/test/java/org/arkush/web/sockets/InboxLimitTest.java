package org.arkush.web.sockets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InboxLimitTest {
    @Test
    void onlySoMuchMayWaitUnreadAndReadingMakesRoomAgain() {
        Queue<Runnable> tasks = new ArrayDeque<>();
        Inbox inbox = new Inbox(tasks::add);
        List<String> read = new ArrayList<>();
        String message = "x".repeat(10_000);

        assertThat(Stream.generate(() -> inbox.offer(message, read::add)).limit(7))
                .containsExactly(true, true, true, true, true, true, false);
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }

        assertThat(read).hasSize(6);
        assertThat(inbox.offer(message, read::add)).isTrue();
    }
}
