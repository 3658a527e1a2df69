package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.app.scaffold.Scaffold;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush new}: a working starting point for a variant, a house rule or a game. */
@Command(name = "new")
final class NewCommand implements Callable<Integer> {
    private static final OptionType.Choice<String> KINDS = new OptionType.Choice<>(List.of("variant", "rule", "game"));

    @Parameters(index = "0", paramLabel = "variant|rule|game")
    String kind = "";

    @Parameters(index = "1", paramLabel = "NAME")
    String name = "";

    @Option(names = "--for", paramLabel = "GAME")
    @Nullable
    String game;

    @Option(names = "--single")
    boolean single;

    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Scaffold> scaffold;

    @Inject
    NewCommand(Shell shell, Provider<Words> words, Provider<Scaffold> scaffold) {
        this.shell = shell;
        this.words = words;
        this.scaffold = scaffold;
    }

    @Override
    public Integer call() {
        Path here = Path.of("");
        Text nextSteps = switch (KINDS.parse(kind)) {
            case "variant" -> scaffold.get().variant(name, Optional.ofNullable(game), here);
            case "rule" -> scaffold.get().rule(name, Optional.ofNullable(game), single, here);
            default -> scaffold.get().game(name, single, here);
        };
        words.get().say(nextSteps).lines().forEach(shell::print);
        return Exit.DONE;
    }
}
