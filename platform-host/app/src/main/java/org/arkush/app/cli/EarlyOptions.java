package org.arkush.app.cli;

import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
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

    @Option(names = "--with", arity = "0..1")
    private List<String> with = new ArrayList<>();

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

    Optional<Language> chosenLanguage() {
        return language.flatMap(Language::ofLocale);
    }

    /** Refuses a language that is not spoken, unless the command tries out a plugin, which may be its pack. */
    void requireLanguageAmong(List<Language> spoken) {
        boolean triesAPlugin = !with.isEmpty() || command().equals(Optional.of(DevCommand.NAME));
        if (language.isPresent()
                && chosenLanguage()
                        .filter(chosen ->
                                triesAPlugin || chosen.nearestAmong(spoken).isPresent())
                        .isEmpty()) {
            Text cause = Text.of("value.choice", language.get(), Joiner.on(", ").join(spoken));
            throw new Refusal("cli.no-language", Text.of("setup.bad-value", "--lang", cause));
        }
    }
}
