package org.arkush.core.support;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.arkush.core.storage.StoreFailure;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test two servers on one in-memory store, with a fake clock. */
@Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class TwoServers {
    protected static final Runnable DISK_FAILS = () -> {
        throw new StoreFailure("disk-failed");
    };

    protected final FakeClock clock = new FakeClock();
    protected final InMemoryStore store = new InMemoryStore(clock);
    protected TestServer server;
    protected TestServer other;

    @BeforeEach
    void startServers(@TempDir Path home) {
        server = new TestServer(home, store, clock);
        other = new TestServer(home, store, clock);
    }
}
