package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.concurrent.Callable;
import org.arkush.app.cli.GamesListing.Form;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush games}. */
@Command(name = "games")
final class GamesCommand implements Callable<Integer> {
    @Option(names = "--json")
    boolean json;

    @Option(names = "--questions")
    boolean questions;

    @Mixin
    WithOption with = new WithOption();

    private final WithOption.Loader loader;
    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Library> library;
    private final Provider<ProblemReporter> problems;

    @Inject
    GamesCommand(
            Shell shell,
            Provider<Words> words,
            Provider<Library> library,
            Provider<ProblemReporter> problems,
            WithOption.Loader loader) {
        this.loader = loader;
        this.shell = shell;
        this.words = words;
        this.library = library;
        this.problems = problems;
    }

    @Override
    public Integer call() {
        loader.load(with);
        Form form = json ? Form.JSON : questions ? Form.QUESTIONS : Form.TEXT;
        new GamesListing(shell, library.get(), words.get()).printAs(form);
        problems.get().report();
        return Exit.DONE;
    }
}
