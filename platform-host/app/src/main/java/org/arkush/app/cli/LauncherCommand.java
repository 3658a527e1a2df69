package org.arkush.app.cli;

import java.util.Optional;
import java.util.function.Supplier;
import org.arkush.engine.plugins.PluginLoading;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code arkush} by itself: the launcher on this machine, opened in the browser. */
@Command(name = "arkush", version = "Arkush " + PluginLoading.HOST_VERSION, sortOptions = false, sortSynopsis = false)
final class LauncherCommand implements Runnable {
    @Option(names = "--lang", paramLabel = "CODE", scope = ScopeType.INHERIT)
    Optional<String> language = Optional.empty();

    /** Declared here for the help text. {@link EarlyOptions} reads it. */
    @Option(names = "--db", paramLabel = "JDBC-URL", scope = ScopeType.INHERIT)
    String database = "";

    @Option(names = "--verbose", scope = ScopeType.INHERIT)
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(names = "--version", versionHelp = true)
    boolean version;

    /** Not a Guice provider, whose whole graph would be loaded and checked for every subcommand. */
    private final Supplier<ServerRunner> server;

    LauncherCommand(Supplier<ServerRunner> server) {
        this.server = server;
    }

    @Override
    public void run() {
        server.get().launch(language);
    }
}
