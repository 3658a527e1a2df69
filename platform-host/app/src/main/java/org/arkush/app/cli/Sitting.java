package org.arkush.app.cli;

import jakarta.inject.Inject;
import org.arkush.app.matches.Bots;
import org.arkush.app.matches.Match;
import org.arkush.app.terminal.Console;
import org.arkush.app.terminal.TerminalMatch;
import org.arkush.engine.words.Words;

/** Opens a match in this shell's terminal or pipe. */
final class Sitting {
    private final Shell shell;
    private final Words words;
    private final Bots bots;

    @Inject
    Sitting(Shell shell, Words words, Bots bots) {
        this.shell = shell;
        this.words = words;
        this.bots = bots;
    }

    /** A person sees a refusal and tries again; a script learns of it from the exit status. */
    int play(Match match) {
        try (Console console = shell.console()) {
            return new TerminalMatch(match, bots, console, words).play() || console.isInteractive()
                    ? Exit.DONE
                    : Exit.REFUSED;
        }
    }
}
