package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.installing.DownloadProgress;
import org.arkush.core.installing.Installer;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.ui.TerminalUi;
import org.arkush.core.words.Printable;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.words.Words;

/** Asks the operator about a change of plugins, makes it, and says what came of it. */
final class PluginDialogue {
    private final Shell shell;
    private final DownloadProgress progress;
    private final TerminalUi terminal;
    private final Provider<Words> words;
    private final Installer installer;

    @Inject
    PluginDialogue(
            Shell shell, TerminalUi terminal, Provider<Words> words, Installer installer, DownloadProgress progress) {
        this.shell = shell;
        this.terminal = terminal;
        this.words = words;
        this.installer = installer;
        this.progress = progress;
    }

    int make(PluginChange change, boolean yes) {
        requireTrust(change, yes);
        Installer.Outcome outcome;
        try {
            outcome = installer.make(change, losses -> {
                losses.forEach(this::say);
                return yes || terminal.agrees(words.get().say("plugins.go-on"));
            });
        } catch (Refusal refusal) {
            throw new Exit.Refused(refusal.reason());
        }
        if (!outcome.made()) {
            throw declined();
        }
        say(Text.of("plugins.done"));
        outcome.stillDisabled().forEach(id -> say(Text.of("plugins.still-disabled", id)));
        outcome.playable()
                .forEach(each -> say(Text.of(
                        "plugins.play",
                        each.name(),
                        each.base() + each.rule().map(rule -> " --rule " + rule).orElse(""))));
        return Exit.DONE;
    }

    /** On one line that is written over, and only to a person. */
    void showDownloads() {
        if (shell.isAtATerminal()) {
            progress.watch(state -> {
                shell.err()
                        .print(state.map(text -> "\r" + Printable.of(words.get().say(text)))
                                .orElse(System.lineSeparator()));
                shell.err().flush();
            });
        }
    }

    /** Shows what the manifests say, and asks before any of their code is run. */
    void requireTrust(PluginChange change, boolean yes) {
        if (change.newCode().isEmpty()) {
            return;
        }
        for (PluginJar jar : change.newCode()) {
            say(Text.of(
                    "plugins.about",
                    jar.name(),
                    jar.plugin().toString(),
                    jar.author().isEmpty() ? Text.of("plugins.no-author") : jar.author(),
                    jar.description()));
        }
        say(Text.of("plugins.is-code"));
        if (!yes && !terminal.agrees(words.get().say("plugins.trust"))) {
            throw declined();
        }
    }

    private static Refusal declined() {
        return new Exit.Refused(Text.of("plugins.declined"));
    }

    private void say(Text text) {
        shell.print(words.get().say(text));
    }
}
