package org.arkush.core.installing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.variants.Library;

/**
 * A way to play with something that a plugin brings.
 *
 * @param base the game or variant to start
 * @param rule the house rule to switch on in it
 */
public record Playable(Text name, String base, Optional<String> rule) {
    /** The plugin's games, variants and rules. */
    public static List<Playable> from(PluginId plugin, Library library) {
        Catalogue catalogue = library.catalogue();
        List<Playable> all = new ArrayList<>();
        catalogue.games().values().stream()
                .filter(game -> game.plugin().equals(plugin))
                .forEach(game -> all.add(new Playable(game.name(), game.id(), Optional.empty())));
        library.variants().stream()
                .filter(variant -> library.variantsOf(plugin).contains(variant.id()))
                .forEach(variant -> all.add(new Playable(variant.proposal().name(), variant.id(), Optional.empty())));
        catalogue.rules().values().stream()
                .filter(rule -> rule.plugin().equals(plugin))
                .forEach(rule -> {
                    List<String> games = catalogue.gamesFor(rule.info());
                    games.forEach(game -> all.add(new Playable(
                            games.size() == 1
                                    ? rule.name()
                                    : Text.of("plugins.rule-in-game", rule.name(), Text.of(game + ".name")),
                            game,
                            Optional.of(rule.id()))));
                });
        return all;
    }
}
