package org.arkush.benchmarks.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;

/** The games and bots of the jars in the folder that the system property {@code plugins} names. */
final class Bundled {
    private static final Library LIBRARY = load();

    private Bundled() {}

    static Catalogue catalogue() {
        return LIBRARY.catalogue();
    }

    /** Takes a game or a variant, with any house rules and {@code KEY=VALUE}s after it, each behind a plus. */
    static Setup setup(String gameWithRules) {
        List<String> parts = Splitter.on('+').splitToList(gameWithRules);
        List<String> rules = new ArrayList<>();
        Map<String, String> options = new HashMap<>();
        for (String part : parts.subList(1, parts.size())) {
            List<String> sides = Splitter.on('=').limit(2).splitToList(part);
            if (sides.size() == 1) {
                rules.add(part);
            } else {
                options.put(sides.get(0), sides.get(1));
            }
        }
        return Setup.of(LIBRARY.proposal(parts.get(0)).with(rules, options), LIBRARY.catalogue());
    }

    static Setup setup(String game, List<String> rules) {
        return Setup.of(LIBRARY.proposal(game).with(rules, Map.of()), LIBRARY.catalogue());
    }

    static Move botMove(Referee referee, Position position, Seat seat, Bot.Level level) {
        return new BotTurn(referee, position, seat).ask(referee.setup().botFor(level), level);
    }

    private static Library load() {
        Path folder = Path.of(requireNonNull(System.getProperty("plugins"), "Name the jars' folder with -Dplugins"));
        return new Library(PluginLoading.load(Folders.list(folder, ".jar")).catalogue(), List.of());
    }
}
