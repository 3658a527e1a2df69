package org.arkush.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Typed;
import org.arkush.engine.words.Language;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that decide how the program is wired, and so are read before the command itself. */
final class EarlyOptions {
    @Option(names = "--lang", arity = "0..1")
    Optional<String> language = Optional.empty();

    @Option(names = "--db", arity = "0..1")
    Optional<String> database = Optional.empty();

    @Option(names = "--verbose")
    boolean verbose;

    @Option(names = {"-h", "--help"})
    boolean help;

    @Parameters
    private List<String> words = new ArrayList<>();

    /** Errors are ignored here, and reported when the whole command line is parsed. */
    static EarlyOptions in(String[] arguments) {
        EarlyOptions options = new EarlyOptions();
        CommandLine parser = new CommandLine(options)
                .setUnmatchedArgumentsAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true);
        parser.getCommandSpec().parser().collectErrors(true);
        parser.parseArgs(arguments);
        return options;
    }

    Optional<String> command() {
        return words.stream().findFirst().map(Typed::keyword);
    }

    Optional<Language> languageAmong(List<Language> spoken) {
        return language.flatMap(Language::ofLocale).flatMap(wanted -> wanted.nearestAmong(spoken));
    }
}
