package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.installing.DownloadProgress;
import org.arkush.core.installing.Installer;
import org.arkush.core.installing.RightsReview;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.ui.TerminalUi;
import org.arkush.core.words.Printable;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.Trust;

/** Asks the operator about a change of plugins, makes it, and says what came of it. */
final class PluginDialogue {
    private final CommandIo io;
    private final TerminalUi terminal;
    private final Installer installer;
    private final DownloadProgress progress;

    @Inject
    PluginDialogue(CommandIo io, TerminalUi terminal, Installer installer, DownloadProgress progress) {
        this.io = io;
        this.terminal = terminal;
        this.installer = installer;
        this.progress = progress;
    }

    int make(PluginChange planned, Consent consent) {
        return apply(agreed(planned, consent), consent.yes);
    }

    /** An update may cover several plugins, so {@code --trust} grants full rights only to those that need them. */
    int update(PluginChange planned, Consent consent) {
        return apply(confirmRights(planned, consent), consent.yes);
    }

    private int apply(PluginChange change, boolean yes) {
        Installer.Outcome outcome;
        try {
            outcome = installer.make(change, losses -> {
                losses.forEach(io::say);
                return yes || terminal.agrees(io.words().say("plugins.go-on"));
            });
        } catch (Refusal refusal) {
            throw new Exit.Refused(refusal.reason());
        }
        if (!outcome.made()) {
            throw declined();
        }
        io.say("plugins.done");
        outcome.stillDisabled().forEach(id -> io.say("plugins.still-disabled", id));
        outcome.playable()
                .forEach(each -> io.say(
                        "plugins.play",
                        each.name(),
                        each.base() + each.rule().map(rule -> " --rule " + rule).orElse("")));
        return Exit.DONE;
    }

    /** Shows the progress of downloads on one line, and only at a terminal. */
    void showDownloads() {
        Shell shell = io.shell();
        if (shell.isAtATerminal()) {
            progress.watch(state -> {
                shell.err()
                        .print(state.map(text -> "\r" + Printable.of(io.words().say(text)))
                                .orElse(System.lineSeparator()));
                shell.err().flush();
            });
        }
    }

    /** Shows what the manifests say, and asks before any of their code is run. Returns the change with its rights. */
    PluginChange agreed(PluginChange change, Consent consent) {
        return confirmRights(consent.trust ? change.trustingTheLast() : change, consent);
    }

    private PluginChange confirmRights(PluginChange change, Consent consent) {
        RightsReview review = installer.review(change);
        for (RightsReview.Entry entry : review.entries()) {
            if (entry.lacksAGrant() && !consent.trust) {
                Text cause = Text.of("contained.refused", entry.needs().orElseThrow());
                throw new Exit.Refused(
                        Text.of("plugins.not-installable", entry.jar().plugin().toString(), cause));
            }
        }
        for (RightsReview.Entry entry : review.entries()) {
            PluginJar jar = entry.jar();
            io.say(
                    "plugins.about",
                    jar.name(),
                    jar.plugin().toString(),
                    jar.author().isEmpty() ? Text.of("plugins.no-author") : jar.author(),
                    jar.description());
            io.say("plugins.rights." + entry.trust().keyword(), jar.plugin().id());
        }
        if (!review.entries().isEmpty()) {
            boolean full = review.entries().stream().anyMatch(entry -> entry.trust() == Trust.FULL);
            require(full ? "plugins.trust" : "plugins.use", consent);
        }
        return review.granted();
    }

    /** The rights for an author's own files. The user is asked only if they are full rights. */
    Grant grantFor(List<String> paths, Consent consent) {
        if (!consent.trust) {
            return Grant.NONE;
        }
        paths.forEach(path -> io.warn("plugins.rights.full", path));
        require("plugins.trust", consent);
        return Grant.FULL;
    }

    private void require(String question, Consent consent) {
        if (!consent.yes && !terminal.agrees(io.words().say(question))) {
            throw declined();
        }
    }

    private static Refusal declined() {
        return new Exit.Refused(Text.of("plugins.declined"));
    }
}
