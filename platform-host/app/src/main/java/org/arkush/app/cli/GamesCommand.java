package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.app.cli.GamesListing.Form;
import org.arkush.app.plugins.PluginFolder;
import org.arkush.app.startup.ClassArchive;
import org.arkush.app.startup.KeptText;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * {@code arkush games}. Making the listing loads every plugin and tries every rule on every variant, so it is kept until
 * one of them changes.
 */
@Command(name = "games")
final class GamesCommand implements Callable<Integer> {
    @Option(names = "--json")
    boolean json;

    @Option(names = "--questions")
    boolean questions;

    private final Shell shell;
    private final Language language;
    private final PluginFolder folder;
    private final Provider<Words> words;
    private final Provider<Library> library;
    private final Provider<Problems> problems;

    @Inject
    GamesCommand(
            Shell shell,
            Language language,
            PluginFolder folder,
            Provider<Words> words,
            Provider<Library> library,
            Provider<Problems> problems) {
        this.shell = shell;
        this.language = language;
        this.folder = folder;
        this.words = words;
        this.library = library;
        this.problems = problems;
    }

    @Override
    public Integer call() {
        Form form = json ? Form.JSON : questions ? Form.QUESTIONS : Form.TEXT;
        String name = "games-" + form + "-" + language.code() + ".txt";
        Optional<KeptText> kept = ClassArchive.named().map(archive -> new KeptText(archive, name, folder::everySource));
        Optional<String> recalled = kept.flatMap(KeptText::recall);
        String listing = recalled.orElseGet(() -> listing(form));
        shell.out().print(listing);
        shell.out().flush();
        // One with problems is not kept, so that they are told each time.
        if (recalled.isEmpty() && !problems.get().report()) {
            kept.ifPresent(place -> place.keep(listing));
        }
        return Exit.DONE;
    }

    private String listing(Form form) {
        StringWriter text = new StringWriter();
        Shell intoText = new Shell(shell.in(), new PrintWriter(text), shell.err(), shell.environment());
        new GamesListing(intoText, library.get(), words.get()).printAs(form);
        return text.toString();
    }
}
