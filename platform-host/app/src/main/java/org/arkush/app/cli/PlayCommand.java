package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.options.Option.Occasion;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.people.Person;
import org.arkush.core.ui.TerminalUi;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush play}: a new match in the terminal. */
@Command(name = "play", sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    @Mixin
    private final SetupArguments arguments;

    @Option(names = "--seats", paramLabel = "LIST")
    Optional<String> seats = Optional.empty();

    @Mixin
    private final WithOption with;

    private final Provider<MatchFactory> matches;
    private final TerminalUi terminal;
    private final Language language;

    @Inject
    PlayCommand(
            SetupArguments arguments,
            WithOption with,
            Provider<MatchFactory> matches,
            TerminalUi terminal,
            Language language) {
        this.arguments = arguments;
        this.with = with;
        this.matches = matches;
        this.terminal = terminal;
        this.language = language;
    }

    @Override
    public Integer call() {
        with.load();
        Catalogue catalogue = arguments.catalogue();
        Proposal proposal =
                Setup.preset(arguments.proposal(), catalogue, List.of(language.occasion(), Occasion.TERMINAL));
        int count = Setup.of(proposal, catalogue).seats().size();
        List<Player> players = seats.map(Player::parseAll).orElse(Player.usual(count));
        Match match = matches.get().start(proposal, players, List.of(), Map.of(), arguments.seed(), Person.OPERATOR);
        return terminal.play(match) ? Exit.DONE : Exit.REFUSED;
    }
}
