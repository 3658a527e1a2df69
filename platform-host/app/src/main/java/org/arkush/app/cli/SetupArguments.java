package org.arkush.app.cli;

import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.Typed;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.words.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what is to be played, and with what luck. */
final class SetupArguments {
    @Parameters(paramLabel = "GAME")
    String game = "";

    @Option(names = "--rule", paramLabel = "ID", split = ",")
    List<String> rules = new ArrayList<>();

    @Option(names = "--set", paramLabel = "KEY=VALUE")
    List<String> settings = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N")
    @Nullable
    String seed;

    Proposal proposal(Library library, ProblemReporter problems) {
        Map<String, String> chosen = new LinkedHashMap<>();
        settings.stream()
                .map(RecordReader::keyAndValue)
                .forEach(setting -> chosen.put(setting.getKey(), setting.getValue()));
        return base(library, problems).with(rules, chosen);
    }

    Seed seedOr(Provider<Seed> fresh) {
        return seed == null ? fresh.get() : Seed.parse(seed);
    }

    private Proposal base(Library library, ProblemReporter problems) {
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
