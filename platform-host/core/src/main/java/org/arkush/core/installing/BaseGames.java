package org.arkush.core.installing;

import java.util.List;
import java.util.function.Predicate;
import org.arkush.api.Text;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.variants.Library;

/** Finds the games that an entry of an index adds to, without downloading it. */
public final class BaseGames {
    private BaseGames() {}

    /** The names of those that are installed. */
    public static List<Text> of(Index.Entry entry, Library library) {
        Predicate<InstalledGame> isBase = entry.isVariant()
                ? isBaseOfVariant(entry.buildsOn(), library)
                : game -> entry.buildsOn().contains(game.plugin().id());
        return library.catalogue().games().values().stream()
                .filter(isBase)
                .map(InstalledGame::name)
                .toList();
    }

    /** A variant's base is a game, or another variant of one. */
    private static Predicate<InstalledGame> isBaseOfVariant(List<String> bases, Library library) {
        List<String> throughVariants = library.variants().stream()
                .filter(variant -> bases.contains(variant.id()))
                .map(variant -> variant.proposal().game())
                .toList();
        return game -> bases.contains(game.id()) || throughVariants.contains(game.id());
    }
}
