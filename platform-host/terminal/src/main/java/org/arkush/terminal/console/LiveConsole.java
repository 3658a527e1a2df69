package org.arkush.terminal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.arkush.core.words.Printable;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp;

/** A real terminal, with line editing, history and completion. */
public final class LiveConsole implements Console {
    private static final int USUAL_WIDTH = 80;
    /** Wipes the scroll-back, for terminals that have no second screen. */
    private static final String WIPE_SCROLL_BACK = "\033[3J";

    private final Terminal terminal;
    private final boolean coloured;
    private volatile LineReader reader;
    private List<String> completions = List.of();
    private long rowsShown;

    private LiveConsole(Terminal terminal, boolean coloured) {
        this.terminal = terminal;
        this.coloured = coloured;
        this.reader = newReader();
    }

    /** The terminal that this process runs in, if there is one that can be wiped. */
    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on JDK 17, and JLine tells the rest.
    public static Optional<Console> open(boolean coloured) {
        try {
            if (System.console() == null) {
                return Optional.empty();
            }
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .encoding(UTF_8)
                    .graphemeCluster(false)
                    .build();
            if (terminal.getStringCapability(InfoCmp.Capability.clear_screen) == null) {
                terminal.close();
                return Optional.empty();
            }
            return Optional.of(new LiveConsole(terminal, coloured));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<String> ask(String prompt, List<String> offered) {
        completions = offered;
        try {
            return Optional.of(reader.readLine(Printable.of(prompt).replace("%", "%%")));
        } catch (EndOfFileException | UserInterruptException leaving) {
            return Optional.empty();
        }
    }

    @Override
    public void show(AttributedString line) {
        for (AttributedString row : Wrapping.of(line, width())) {
            terminal.writer().println(coloured ? inColour(row) : row.toString());
            rowsShown++;
        }
        terminal.flush();
    }

    @Override
    public void interject(String line) {
        reader.printAbove(Printable.of(line));
    }

    @Override
    public void remember(String line) {
        reader.getHistory().add(line);
    }

    @Override
    public int width() {
        int columns = terminal.getSize().getColumns();
        return columns > 0 ? columns : USUAL_WIDTH;
    }

    @Override
    public long mark() {
        return rowsShown;
    }

    /** The prompt takes a row too. */
    @Override
    public boolean hasScrolledPast(long mark) {
        int rows = terminal.getSize().getRows();
        return rows > 0 && rowsShown - mark >= rows;
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public void privately(Runnable secretPart) {
        LineReader shared = reader;
        reader = newReader();
        boolean secondScreen = terminal.puts(InfoCmp.Capability.enter_ca_mode);
        terminal.puts(InfoCmp.Capability.clear_screen);
        try {
            secretPart.run();
        } finally {
            reader = shared;
            terminal.puts(InfoCmp.Capability.clear_screen);
            if (secondScreen) {
                terminal.puts(InfoCmp.Capability.exit_ca_mode);
            } else {
                terminal.writer().print(WIPE_SCROLL_BACK);
            }
            terminal.flush();
        }
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LineReader newReader() {
        return LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .completer((lineReader, line, candidates) -> complete(line, candidates))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        int index = line.wordIndex();
        completions.stream()
                .map(whole -> Splitter.on(' ').splitToList(whole))
                .filter(words -> index == 0
                        || (words.size() > 1
                                && words.get(0).equalsIgnoreCase(line.words().get(0))))
                .map(words -> words.get(Math.min(index, words.size() - 1)))
                .distinct()
                .forEach(word -> candidates.add(new Candidate(word)));
    }

    /**
     * Does not use JLine's conversion, which turns box lines into dashes, or into characters that tmux shows as
     * letters.
     */
    private static String inColour(AttributedString row) {
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < row.length(); start = row.runLimit(start)) {
            String style = row.styleAt(start).toAnsi();
            String run = row.substring(start, row.runLimit(start)).toString();
            text.append(style.isEmpty() ? run : "\033[" + style + "m" + run + "\033[0m");
        }
        return text.toString();
    }
}
