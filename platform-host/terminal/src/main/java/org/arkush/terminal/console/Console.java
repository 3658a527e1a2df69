package org.arkush.terminal.console;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Typed;
import org.arkush.core.words.Printable;
import org.jline.utils.AttributedString;

/** Where a terminal match is shown and typed. */
public interface Console extends AutoCloseable {
    /**
     * The next line, or nothing at the end of input.
     *
     * @param completions the lines that Tab completion offers
     */
    Optional<String> ask(String prompt, List<String> completions);

    void show(AttributedString line);

    default void show(String line) {
        show(new AttributedString(Printable.of(line)));
    }

    /** Asks a yes-or-no question. Anything but a clear yes counts as no. */
    default boolean agrees(String question) {
        show(question);
        return ask("> ", List.of())
                .map(Typed::keyword)
                .filter(List.of("y", "yes", "т", "так")::contains)
                .isPresent();
    }

    /** Shows a line from another thread, above what is being typed. A script gets none. */
    default void interject(String line) {}

    /** Adds a line to those that the up arrow brings back. */
    default void remember(String line) {}

    int width();

    /** The current position in the output, for {@link #hasScrolledPast}. */
    long mark();

    boolean hasScrolledPast(long mark);

    /** Whether a person is typing at a screen that can be wiped. */
    boolean isInteractive();

    /** Runs this on a screen that leaves no trace in the scroll-back or in the history of typed lines. */
    void privately(Runnable secretPart);

    @Override
    void close();
}
