package org.arkush.terminal.console;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.engine.words.TextFile;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** Reads moves from a pipe or a file, and writes plain text. */
public final class PipeConsole implements Console {
    private static final int WIDTH = 100;
    private static final int LONGEST_LINE = 64 * 1024;

    private final BufferedInputStream in;
    private final PrintWriter out;
    private @Nullable Iterator<String> wideLines;

    public PipeConsole(InputStream in, PrintWriter out) {
        // An already buffered stream is not wrapped again, so that the next reader gets the lines that this one did not
        // read.
        this.in = in instanceof BufferedInputStream buffered ? buffered : new BufferedInputStream(in);
        this.out = out;
    }

    @Override
    public Optional<String> ask(String prompt, List<String> completions) {
        out.flush();
        try {
            if (wideLines == null && startsWithUtf16Mark()) {
                wideLines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_16))
                        .lines()
                        .iterator();
            }
            if (wideLines != null) {
                return wideLines.hasNext() ? Optional.of(wideLines.next()) : Optional.empty();
            }
            return nextLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean startsWithUtf16Mark() throws IOException {
        in.mark(1);
        int first = in.read();
        in.reset();
        return first == 0xFF || first == 0xFE;
    }

    /** Each line is decoded alone, since a program at the other end may wait for the answer before it sends more. */
    private Optional<String> nextLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            return Optional.empty();
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= LONGEST_LINE) {
                line.write(next);
            }
        }
        return Optional.of(
                TextFile.decode("stdin", line.toByteArray(), LONGEST_LINE).text());
    }

    @Override
    public void show(AttributedString line) {
        out.println(line.toString().stripTrailing());
    }

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public long mark() {
        return 0;
    }

    @Override
    public boolean hasScrolledPast(long mark) {
        return false;
    }

    @Override
    public boolean isInteractive() {
        return false;
    }

    @Override
    public void privately(Runnable secretPart) {
        throw new Refusal("terminal.no-privacy");
    }

    @Override
    public void close() {
        out.flush();
    }
}
