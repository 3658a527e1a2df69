package org.arkush.web.limits;

import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.function.IntSupplier;
import org.arkush.core.ui.Limit;
import org.arkush.core.ui.ServerSettings;
import org.arkush.web.http.Denial;

/** Every socket keeps its last screen to compute patches. This limits the memory of those that are unusually large. */
@Singleton
public final class ScreenMemory {
    private static final int KILOBYTE = 1024;

    /** In characters of JSON. The limit on all sockets already allows for a screen of this size. */
    private static final int ORDINARY = 64 * KILOBYTE;

    private final long room;
    private final Metrics metrics;
    private long taken;

    /** One socket's part. */
    public final class Share {
        private int unmeasured;
        private int held;
        private boolean released;

        /**
         * Throws if the message makes the screen too large. A screen grows by at most the message's length, so it is
         * measured only when that estimate is too high.
         */
        public void count(String message, IntSupplier sizeOfScreen) {
            unmeasured += message.length();
            if (unmeasured > ORDINARY) {
                unmeasured = 0;
                hold(Math.max(0, sizeOfScreen.getAsInt() - ORDINARY));
            }
        }

        public void release() {
            synchronized (ScreenMemory.this) {
                hold(0);
                released = true;
            }
        }

        private void hold(int size) {
            synchronized (ScreenMemory.this) {
                if (taken - held + size > room) {
                    metrics.overLimit(Limit.LARGE_SCREENS);
                    throw new Denial(HttpStatus.TOO_MANY_REQUESTS, "web.limit.large-screens");
                } else if (!released) {
                    taken += size - held;
                    held = size;
                }
            }
        }
    }

    @Inject
    ScreenMemory(ServerSettings settings, Metrics metrics) {
        this.room = (long) settings.most(Limit.LARGE_SCREENS) * KILOBYTE;
        this.metrics = metrics;
    }

    public Share newShare() {
        return new Share();
    }
}
