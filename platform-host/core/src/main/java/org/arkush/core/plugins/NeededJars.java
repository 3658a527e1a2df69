package org.arkush.core.plugins;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.core.storage.DatabaseId;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.PluginUse;
import org.arkush.engine.plugins.PluginJar;

/** Says which jars the saved matches need, and keeps those and no others. */
@Singleton
public final class NeededJars {
    private final KeptJars kept;
    private final MatchStore store;
    private final DatabaseId database;
    private final Supplier<Map<String, PluginJar>> bundled;
    private volatile boolean keeping = true;

    @Inject
    NeededJars(KeptJars kept, PluginFolder folder, MatchStore store, DatabaseId database) {
        this.kept = kept;
        this.store = store;
        this.database = database;
        this.bundled = Suppliers.memoize(() -> folder.jars().stream()
                .filter(folder::isBundled)
                .flatMap(file -> PluginJar.readIfSound(file).stream())
                .collect(toMap(jar -> jar.plugin().id(), jar -> jar, (first, second) -> first)));
    }

    /**
     * The jars that a match names, as SHA-256 hashes by plugin id. An old match names none, and gets up to two guesses:
     * first the jars that the earlier release last opened it with, and then those that an update replaced.
     */
    public List<Map<String, String>> of(PlayedWith played) {
        if (played.jars().isPresent()) {
            return List.of(played.jars().get());
        }
        List<PluginJar> used = kept.oldestFirst();
        return Stream.of(used, Immutables.joined(kept.replaced(), used))
                .filter(among -> !among.isEmpty())
                .flatMap(among -> JarGuess.of(played.plugins(), bundled.get(), among).stream())
                .distinct()
                .toList();
    }

    /**
     * Call this after the match is stored. A concurrent clean-up then either sees the match or is undone by this call.
     */
    public void keepFor(PlayedWith played) {
        if (keeping) {
            played.jars().ifPresent(jars -> kept.hold(database, Set.copyOf(jars.values())));
        }
    }

    /** Deletes the old jars that no match needs any more. */
    public void cleanUp() {
        if (keeping) {
            kept.holdOnly(database, this::all);
        }
    }

    /** Stops marking and deleting kept jars. It is for a temporary database that ends with the process. */
    public void keepNothing() {
        keeping = false;
    }

    private Set<String> all() {
        return store.pluginUses().elementSet().stream()
                .map(PluginUse::playedWith)
                .flatMap(played -> of(played).stream())
                .flatMap(jars -> jars.values().stream())
                .collect(toSet());
    }
}
