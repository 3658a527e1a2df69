package org.arkush.store;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.threads.Daemons;

/** Hears of other processes' changes through the database, and reconnects whenever the connection fails. */
final class SqlNewsChannel implements NewsChannel {
    private static final Duration RECONNECT = Duration.ofMillis(500);

    private final Connections connections;

    @Inject
    SqlNewsChannel(Connections connections) {
        this.connections = connections;
    }

    @Override
    public void listen(Listener listener) {
        Daemons.named("news")
                .newThread(() -> {
                    while (!connections.isClosed()) {
                        listenUntilFailure(listener);
                        Uninterruptibles.sleepUninterruptibly(RECONNECT);
                    }
                })
                .start();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A broadcast may be lost.
    public void broadcast(List<String> lines) {
        if (connections.database().carriesBroadcasts() && !lines.isEmpty()) {
            connections.committer().submit(transaction -> transaction.broadcast(lines));
        }
    }

    private void listenUntilFailure(Listener listener) {
        try {
            connections.database().listen(listener);
        } catch (SQLException | RuntimeException e) {
            if (!connections.isClosed()) {
                SqlFailures.log(e);
            }
        }
    }
}
