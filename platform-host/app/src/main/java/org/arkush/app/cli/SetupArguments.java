package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.words.TextFile;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what is to be played, and with which seed. */
final class SetupArguments {
    @Parameters(paramLabel = "GAME")
    String game = "";

    @Option(names = "--rule", paramLabel = "ID", split = ",")
    List<String> rules = new ArrayList<>();

    @Option(names = "--set", paramLabel = "KEY=VALUE")
    List<String> settings = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N")
    Optional<String> seed = Optional.empty();

    private final Provider<Library> library;
    private final ProblemReporter problems;
    private final Provider<Seed> seeds;

    @Inject
    SetupArguments(Provider<Library> library, ProblemReporter problems, Provider<Seed> seeds) {
        this.library = library;
        this.problems = problems;
        this.seeds = seeds;
    }

    Catalogue catalogue() {
        return library.get().catalogue();
    }

    Proposal proposal() {
        Map<String, String> chosen = new LinkedHashMap<>();
        settings.stream()
                .map(RecordReader::keyAndValue)
                .forEach(setting -> chosen.put(setting.getKey(), setting.getValue()));
        return base(library.get()).with(rules, chosen);
    }

    Seed seed() {
        return seed.map(Seed::parse).orElseGet(seeds::get);
    }

    private Proposal base(Library library) {
        String id = Typed.keyword(game);
        if (library.has(id)) {
            return library.proposal(id);
        } else if (Shell.namesAFile(game)) {
            return library.resolve(VariantFile.read(
                            VariantLine.unpack(TextFile.read(Shell.path(game), VariantFile.MOST_BYTES))))
                    .proposal();
        }
        // The game may be missing because its plugin failed to load, so the loading problems are shown.
        problems.report();
        return library.proposal(id);
    }
}
