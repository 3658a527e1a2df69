package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.arkush.api.Typed;
import org.arkush.app.matches.Matches;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.MatchHeader;
import org.arkush.engine.bots.Player;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush play}: a new match in the terminal. */
@Command(name = "play", sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME")
    String game = "";

    @Option(names = "--rule", paramLabel = "ID", split = ",")
    List<String> rules = new ArrayList<>();

    @Option(names = "--set", paramLabel = "KEY=VALUE")
    List<String> settings = new ArrayList<>();

    @Option(names = "--seats", paramLabel = "human,bot:hard")
    @Nullable
    String seats;

    @Option(names = "--seed", paramLabel = "N")
    @Nullable
    String seed;

    private final Provider<Library> library;
    private final Provider<Problems> problems;
    private final Provider<Matches> matches;
    private final Provider<Sitting> sitting;
    private final Provider<Seed> seeds;
    private final Language language;

    @Inject
    PlayCommand(
            Provider<Library> library,
            Provider<Problems> problems,
            Provider<Matches> matches,
            Provider<Sitting> sitting,
            Provider<Seed> seeds,
            Language language) {
        this.library = library;
        this.problems = problems;
        this.matches = matches;
        this.sitting = sitting;
        this.seeds = seeds;
        this.language = language;
    }

    @Override
    public Integer call() {
        Catalogue catalogue = library.get().catalogue();
        if (catalogue.games().isEmpty()) {
            problems.get().report();
            return Exit.NOT_UNDERSTOOD;
        }
        Map<String, String> chosen = new LinkedHashMap<>();
        settings.stream()
                .map(RecordReader::keyAndValue)
                .forEach(setting -> chosen.put(setting.getKey(), setting.getValue()));
        Proposal proposal = Setup.preset(
                base().with(rules, chosen),
                catalogue,
                List.of(language.occasion(), org.arkush.api.options.Option.Occasion.TERMINAL));
        int seatCount = Setup.of(proposal, catalogue).seats().size();
        List<Player> players = seats == null ? Seating.usual(seatCount) : Player.parseAll(seats);
        Seed luck = seed == null ? seeds.get() : Seed.parse(seed);
        return sitting.get().play(matches.get().start(proposal, players, luck, MatchHeader.OPERATOR));
    }

    private Proposal base() {
        Library known = library.get();
        String id = Typed.keyword(game);
        if (!known.has(id) && (id.matches(".*[./\\\\].*") || Files.isRegularFile(Shell.path(game)))) {
            return known.resolve(VariantFile.read(
                            VariantLine.unpack(TextFile.read(Shell.path(game), VariantFile.MOST_BYTES))))
                    .proposal();
        }
        if (!known.has(id)) {
            // The game or variant that is asked for may be one that failed to load.
            problems.get().report();
        }
        return known.proposal(id);
    }
}
