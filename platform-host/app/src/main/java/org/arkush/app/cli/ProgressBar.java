package org.arkush.app.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A progress bar that any thread may advance. It is drawn only at a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(100);

    private final PrintWriter out;
    private final int total;
    private final String unit;
    private int done;
    private long drawnAt;
    private boolean closed;

    private ProgressBar(int total, String unit, Shell shell) {
        this.out = shell.isAtATerminal() ? shell.err() : new PrintWriter(Writer.nullWriter());
        this.total = total;
        this.unit = unit;
        draw();
    }

    /** Runs the jobs that are numbered from 0 on all cores, under a bar that counts them, and returns their results. */
    static <T> List<T> inParallel(int count, Shell shell, IntFunction<T> job) {
        try (ProgressBar progress = new ProgressBar(count, "/" + count, shell)) {
            return IntStream.range(0, count)
                    .parallel()
                    .mapToObj(job)
                    .peek(result -> progress.advance())
                    .toList();
        }
    }

    static ProgressBar inPercent(Shell shell) {
        return new ProgressBar(100, "%", shell);
    }

    private synchronized void advance() {
        reach(done + 1);
    }

    synchronized void reach(int count) {
        done = count;
        if (!closed && System.nanoTime() - drawnAt >= BETWEEN_DRAWINGS.toNanos()) {
            draw();
        }
    }

    /** Ends the line, so that a result or an error starts on a new one. Later progress is not drawn. */
    @Override
    public synchronized void close() {
        closed = true;
        draw();
        out.println();
        out.flush();
    }

    private void draw() {
        int filled = done * WIDTH / total;
        out.print("\r[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + done + unit);
        out.flush();
        drawnAt = System.nanoTime();
    }
}
