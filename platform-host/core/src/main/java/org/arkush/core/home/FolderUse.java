package org.arkush.core.home;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the data folder from being replaced under a running Arkush. Each one locks a byte of its own in one file, and
 * whoever replaces the folder locks them all. The system frees a lock when its process ends, however that happens.
 */
@Singleton
public final class FolderUse {
    private static final Logger LOG = LoggerFactory.getLogger(FolderUse.class);

    private final Home home;
    private @Nullable FileChannel held;

    @Inject
    FolderUse(Home home) {
        this.home = home;
    }

    /** Waits while the folder is being replaced. A folder that cannot be locked, as a read-only one, is still used. */
    public synchronized void begin() {
        try {
            if (held == null) {
                held = open();
                held.lock(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE), 1, false);
            }
        } catch (IOException e) {
            LOG.debug("{} cannot be locked", home.useLock(), e);
        }
    }

    public synchronized void end() {
        try {
            if (held != null) {
                held.close();
            }
        } catch (IOException e) {
            LOG.debug("{} stays locked until this process ends", home.useLock(), e);
        }
    }

    /** Keeps everybody else out until the result is closed. It is empty if the folder is in use. */
    public Optional<Closeable> takeAlone() throws IOException {
        FileChannel lock = open();
        if (!tryLock(lock)) {
            lock.close();
            return Optional.empty();
        }
        return Optional.of(lock);
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException usedByThisProcess) {
            return false;
        }
    }

    private FileChannel open() throws IOException {
        return FileChannel.open(home.useLock(), CREATE, WRITE);
    }
}
