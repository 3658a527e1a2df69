package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.arkush.api.options.Option;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.people.Person;
import org.arkush.core.ui.TerminalUi;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code arkush play}: a new match in the terminal. */
@Command(name = "play", sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    @Mixin
    SetupArguments arguments = new SetupArguments();

    @Mixin
    SeatsOption seating = new SeatsOption();

    @Mixin
    WithOption with = new WithOption();

    private final WithOption.Loader loader;
    private final Provider<Library> library;
    private final TerminalUi terminal;
    private final Provider<ProblemReporter> problems;
    private final Provider<MatchFactory> matches;
    private final Provider<Seed> seeds;
    private final Language language;

    @Inject
    PlayCommand(
            Provider<Library> library,
            Provider<ProblemReporter> problems,
            Provider<MatchFactory> matches,
            TerminalUi terminal,
            Provider<Seed> seeds,
            Language language,
            WithOption.Loader loader) {
        this.loader = loader;
        this.library = library;
        this.problems = problems;
        this.matches = matches;
        this.terminal = terminal;
        this.seeds = seeds;
        this.language = language;
    }

    @Override
    public Integer call() {
        loader.load(with);
        Catalogue catalogue = library.get().catalogue();
        Proposal proposal = Setup.preset(
                arguments.proposal(library.get(), problems.get()),
                catalogue,
                List.of(language.occasion(), Option.Occasion.TERMINAL));
        int seats = Setup.of(proposal, catalogue).seats().size();
        List<Player> players = seating.players().orElse(Player.usual(seats));
        Match match =
                matches.get().start(proposal, players, List.of(), Map.of(), arguments.seedOr(seeds), Person.OPERATOR);
        return terminal.play(match) ? Exit.DONE : Exit.REFUSED;
    }
}
