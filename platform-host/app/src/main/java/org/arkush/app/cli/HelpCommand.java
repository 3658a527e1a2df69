package org.arkush.app.cli;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.arkush.engine.words.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arkush help}: the same as {@code --help}, for all of Arkush or for one command. */
@Command(name = "help")
final class HelpCommand implements Runnable {
    @Parameters(paramLabel = "COMMAND", arity = "0..*")
    List<String> names = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec spec;

    @Inject
    HelpCommand() {}

    @Override
    public void run() {
        CommandLine command = requireNonNull(spec).root().commandLine();
        for (String name : names) {
            command = Spelling.lookUp("cli.unknown-command", name, command.getSubcommands());
        }
        command.usage(command.getOut());
    }
}
