package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.app.scaffold.NewLanguage;
import org.arkush.app.scaffold.Scaffold;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush new}: a working starting point for a variant, a house rule, a game or a language pack. */
@Command(name = "new")
final class NewCommand implements Runnable {
    private static final OptionType.Choice<String> KINDS =
            new OptionType.Choice<>(List.of("variant", "rule", "game", "language"));

    @Parameters(index = "0", paramLabel = "variant|rule|game|language")
    String kind = "";

    @Parameters(index = "1", paramLabel = "NAME")
    String name = "";

    @Option(names = "--for", paramLabel = "GAME")
    Optional<String> game = Optional.empty();

    @Option(names = "--single")
    boolean single;

    private final CommandIo io;
    private final Provider<Scaffold> scaffold;
    private final Provider<NewLanguage> language;

    @Inject
    NewCommand(CommandIo io, Provider<Scaffold> scaffold, Provider<NewLanguage> language) {
        this.language = language;
        this.io = io;
        this.scaffold = scaffold;
    }

    @Override
    public void run() {
        Path here = Path.of("");
        Text nextSteps = switch (KINDS.parse(kind)) {
            case "variant" -> scaffold.get().variant(name, game, here);
            case "rule" -> scaffold.get().rule(name, game, single, here);
            case "language" -> language.get().write(name, here);
            default -> scaffold.get().game(name, single, here);
        };
        io.words().say(nextSteps).lines().forEach(io::print);
    }
}
