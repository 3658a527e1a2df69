package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.Strays;
import org.arkush.engine.variants.Library;

/** Warns about plugins and variants that failed to load, and if no game is installed. */
final class ProblemReporter {
    private final CommandIo io;
    private final Provider<Library> library;
    private final Strays strays;
    private final Home home;

    @Inject
    ProblemReporter(CommandIo io, Provider<Library> library, Strays strays, Home home) {
        this.io = io;
        this.library = library;
        this.strays = strays;
        this.home = home;
    }

    void report() {
        Library current = library.get();
        current.problems().forEach(io::warn);
        strays.find().forEach(io::warn);
        if (current.catalogue().games().isEmpty()) {
            io.warn("cli.no-games", home.plugins().toString());
        }
    }
}
