package org.arkush.app.cli;

import jakarta.inject.Inject;
import org.arkush.app.Home;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/** Tells of the plugins and variants that were left out, and of there being no game at all. */
final class Problems {
    private final Shell shell;
    private final Words words;
    private final Library library;
    private final Home home;

    @Inject
    Problems(Shell shell, Words words, Library library, Home home) {
        this.shell = shell;
        this.words = words;
        this.library = library;
        this.home = home;
    }

    void report() {
        library.problems().forEach(problem -> shell.warn(words.say(problem)));
        if (library.catalogue().games().isEmpty()) {
            shell.warn(words.say("cli.no-games", home.plugins().toString()));
        }
    }
}
