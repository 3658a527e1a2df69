package org.arkush.app.cli;

import java.io.PrintWriter;
import java.time.Duration;

/** One line that fills as work is done, from any number of threads. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(100);

    private final PrintWriter out;
    private final int total;
    private int done;
    private long drawnAt;
    private boolean closed;

    ProgressBar(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
        draw();
    }

    synchronized void advance() {
        done++;
        if (!closed && System.nanoTime() - drawnAt >= BETWEEN_DRAWINGS.toNanos()) {
            draw();
        }
    }

    /** Ends the line, so that a result or an error starts on its own. Work that is still under way draws no more. */
    @Override
    public synchronized void close() {
        closed = true;
        draw();
        out.println();
        out.flush();
    }

    private void draw() {
        int filled = done * WIDTH / total;
        out.print("\r[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + done + "/" + total);
        out.flush();
        drawnAt = System.nanoTime();
    }
}
