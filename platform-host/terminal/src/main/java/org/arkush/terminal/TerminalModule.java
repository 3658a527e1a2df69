package org.arkush.terminal;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.multibindings.ProvidesIntoSet;
import jakarta.inject.Provider;
import java.io.InputStream;
import java.io.PrintWriter;
import org.arkush.core.matches.Bots;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.threads.Workers;
import org.arkush.core.ui.TerminalUi;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;

/** Binds the terminal interface. It uses the real terminal if there is one, and otherwise the given streams. */
public final class TerminalModule extends AbstractModule {
    private static final Messages MESSAGES = Messages.beside(TerminalModule.class, "messages");

    private final InputStream in;
    private final PrintWriter out;
    private final boolean coloured;

    public TerminalModule(InputStream in, PrintWriter out, boolean coloured) {
        this.in = in;
        this.out = out;
        this.coloured = coloured;
    }

    @ProvidesIntoSet
    Messages messages() {
        return MESSAGES;
    }

    @Provides
    TerminalUi terminal(
            Vocabulary vocabulary, Language language, Provider<Bots> bots, LoadedPlugins plugins, Workers workers) {
        return new ConsoleUi(
                in, out, coloured, catalogue -> vocabulary.of(catalogue, language), bots, plugins, workers);
    }
}
