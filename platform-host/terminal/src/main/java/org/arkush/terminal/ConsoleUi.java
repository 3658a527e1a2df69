package org.arkush.terminal;

import jakarta.inject.Provider;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.function.Function;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.Match;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.threads.Workers;
import org.arkush.core.ui.TerminalUi;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Words;
import org.arkush.terminal.console.Console;
import org.arkush.terminal.console.LiveConsole;
import org.arkush.terminal.console.PipeConsole;

/** Plays at the live terminal if there is one, and otherwise on the streams. */
record ConsoleUi(
        InputStream in,
        PrintWriter out,
        boolean coloured,
        Function<Catalogue, Words> words,
        Provider<Bots> bots,
        LoadedPlugins plugins,
        Workers workers)
        implements TerminalUi {
    /** Returns false only if a script sent a line that was refused. A person has seen the refusal and tried again. */
    @Override
    public boolean play(Match match) {
        try (Console console = LiveConsole.open(coloured).orElseGet(() -> new PipeConsole(in, out))) {
            return new TerminalMatch(match, bots.get(), plugins, console, words).play(workers)
                    || console.isInteractive();
        }
    }

    @Override
    public boolean agrees(String question) {
        return new PipeConsole(in, out).agrees(question);
    }
}
