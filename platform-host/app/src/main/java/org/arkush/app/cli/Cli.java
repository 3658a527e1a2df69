package org.arkush.app.cli;

import com.google.common.base.Throwables;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.ProvisionException;
import com.google.inject.util.Modules;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.app.logs.Logs;
import org.arkush.core.home.Home;
import org.arkush.core.home.Utf8Migration;
import org.arkush.core.plugins.PluginRights;
import org.arkush.core.threads.Shutdown;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Wires the program, runs one command, and turns every failure into a message and an exit status. */
public final class Cli {
    private static final List<Class<?>> COMMANDS = List.of(
            PlayCommand.class,
            GamesCommand.class,
            MatchesCommand.class,
            ResumeCommand.class,
            DeleteCommand.class,
            ScoresCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            ReplayCommand.class,
            ArenaCommand.class,
            FairnessCommand.class,
            HintCommand.class,
            ServeCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            PluginsCommand.class,
            NewCommand.class,
            DevCommand.class,
            PackCommand.class,
            CheckCommand.class,
            HelpCommand.class);

    private final Shell shell;
    private final Home home;
    private final Module replacements;

    /** The given modules override the bindings of {@link AppModule}. */
    public Cli(Shell shell, Home home, Module... replacements) {
        this.replacements = Modules.combine(replacements);
        this.shell = shell;
        this.home = home;
    }

    public int run(String... arguments) {
        EarlyOptions early = EarlyOptions.in(arguments);
        List<Language> wanted = early.chosenLanguage().map(List::of).orElseGet(shell::languages);
        Logs.configure(home.log(), early.verbose);
        Optional<ScratchDatabase> scratch =
                early.command().filter(DevCommand.NAME::equals).map(any -> ScratchDatabase.make());
        Optional<String> database =
                scratch.map(ScratchDatabase::url).or(() -> early.database).or(() -> shell.variable("ARKUSH_DB"));
        Injector injector = Guice.createInjector(
                Modules.override(new AppModule(home, wanted, database, shell)).with(replacements));
        Vocabulary vocabulary = injector.getInstance(Vocabulary.class);
        Words hostWords = vocabulary.own(injector.getInstance(Language.class));
        Shutdown shutdown = injector.getInstance(Shutdown.class);
        Runnable tidyUp = () -> {
            shutdown.run();
            scratch.ifPresent(ScratchDatabase::delete);
        };
        Runtime.getRuntime().addShutdownHook(new Thread(tidyUp));
        try {
            early.requireLanguageAmong(vocabulary.spoken());
            // Rights are granted by a jar's checksum, so the migration, which may rewrite jars, comes first.
            Utf8Migration.runOnce(home);
            new PluginRights(home).grantToEarlierInstalls();
            return commands(early, injector, hostWords).execute(arguments);
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            return report(e, hostWords);
        } finally {
            shell.out().flush();
            tidyUp.run();
        }
    }

    /**
     * Picocli is slow to inspect a command, so the other commands are registered only for help or to suggest a name.
     */
    private static List<Class<?>> commandsFor(EarlyOptions early) {
        if (early.help || early.command().equals(Optional.of("help"))) {
            return COMMANDS;
        }
        return early.command()
                .map(typed -> COMMANDS.stream()
                        .filter(type -> type.getAnnotation(Command.class).name().equals(typed))
                        .findFirst()
                        .<List<Class<?>>>map(List::of)
                        .orElse(COMMANDS))
                .orElse(List.of());
    }

    private CommandLine commands(EarlyOptions early, Injector injector, Words hostWords) {
        CommandLine.IFactory factory = new CommandLine.IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                return type.isAnnotationPresent(Command.class)
                        ? injector.getInstance(type)
                        : CommandLine.defaultFactory().create(type);
            }
        };
        CommandLine root =
                new CommandLine(new LauncherCommand(() -> injector.getInstance(ServerRunner.class)), factory);
        commandsFor(early).forEach(root::addSubcommand);
        return root.setOut(shell.out())
                .setErr(shell.err())
                .setResourceBundle(Usage.bundle(hostWords))
                .setExpandAtFiles(false)
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((fault, given) -> {
                    CommandIo io = new CommandIo(shell, () -> hostWords);
                    io.warn(Usage.causeOf(fault));
                    io.warn(
                            "cli.see-help",
                            fault.getCommandLine().getCommandSpec().qualifiedName());
                    return Exit.NOT_UNDERSTOOD;
                })
                .setExecutionExceptionHandler(
                        (fault, command, parsed) -> report(fault, wordsForErrors(injector, hostWords)));
    }

    /** An error may use a plugin's messages, but loading the plugins may be what failed. */
    private static Words wordsForErrors(Injector injector, Words hostWords) {
        try {
            return injector.getInstance(Words.class);
        } catch (ProvisionException noPlugins) {
            return hostWords;
        }
    }

    private int report(Throwable failure, Words words) {
        Optional<Refusal> refusal = Throwables.getCausalChain(failure).stream()
                .filter(Refusal.class::isInstance)
                .map(Refusal.class::cast)
                .findFirst();
        CommandIo io = new CommandIo(shell, () -> words);
        if (refusal.isEmpty()) {
            LoggerFactory.getLogger(Cli.class).error("The command failed", failure);
            io.warn(
                    "cli.unexpected",
                    Throwables.getRootCause(failure).toString(),
                    home.log().toString());
            return Exit.NOT_UNDERSTOOD;
        }
        io.warn(refusal.get().reason());
        return Exit.statusFor(refusal.get());
    }
}
