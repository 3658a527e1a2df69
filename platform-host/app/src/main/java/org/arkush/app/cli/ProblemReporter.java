package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Text;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.Strays;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/** Warns about plugins and variants that failed to load, and if no game is installed. */
final class ProblemReporter {
    private final Shell shell;
    private final Strays strays;
    private final Words words;
    private final Library library;
    private final Home home;

    @Inject
    ProblemReporter(Shell shell, Words words, Library library, Strays strays, Home home) {
        this.shell = shell;
        this.words = words;
        this.library = library;
        this.strays = strays;
        this.home = home;
    }

    void report() {
        List<Text> problems = new ArrayList<>(Immutables.joined(library.problems(), strays.find()));
        if (library.catalogue().games().isEmpty()) {
            problems.add(Text.of("cli.no-games", home.plugins().toString()));
        }
        problems.forEach(problem -> shell.warn(words.say(problem)));
    }
}
