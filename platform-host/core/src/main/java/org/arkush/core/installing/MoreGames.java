package org.arkush.core.installing;

import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.core.home.Home;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.variants.Library;

/** The games that come in the package but are not installed. Each is a contained plugin that has its game's id. */
@Singleton
public final class MoreGames {
    private final Supplier<List<PluginJar>> jars;
    private final Map<String, Library> previews = new ConcurrentHashMap<>();
    private final LoadedPlugins plugins;
    private final VariantFolder variants;
    private final Planner planner;
    private final Installer installer;

    @Inject
    MoreGames(Home home, LoadedPlugins plugins, VariantFolder variants, Planner planner, Installer installer) {
        this.jars = Suppliers.memoize(() -> home.moreGames().stream()
                .flatMap(folder -> Folders.list(folder, ".jar").stream())
                .map(PluginJar::read)
                .toList());
        this.plugins = plugins;
        this.variants = variants;
        this.planner = planner;
        this.installer = installer;
    }

    /** Those whose id no plugin, game or variant has yet. */
    public List<PluginJar> offered() {
        return jars.get().stream().filter(jar -> !isTaken(jar.plugin().id())).toList();
    }

    /** A library of one offered game alone, to draw its picture from. */
    public Optional<Library> preview(String id) {
        return find(id).filter(jar -> !isTaken(id))
                .map(jar -> previews.computeIfAbsent(
                        id,
                        any -> new Library(
                                PluginLoading.load(List.of(jar.path())).catalogue(), List.of())));
    }

    /**
     * Installs the package's own jar, and never an index's with the same id, so nobody need be asked for trust. Asking
     * twice does no harm.
     */
    public synchronized void install(String id) {
        PluginJar jar = find(id).orElseThrow(() -> new Refusal("plugins.not-among-more-games", id));
        if (isTaken(id)) {
            return;
        }
        Installer.Outcome outcome = installer.make(planner.installFile(jar.path(), id + ".jar"), losses -> false);
        if (!outcome.made()) {
            throw new Refusal("plugins.not-installable", id, outcome.losses().get(0));
        }
    }

    private Optional<PluginJar> find(String id) {
        return jars.get().stream().filter(jar -> jar.plugin().id().equals(id)).findFirst();
    }

    private boolean isTaken(String id) {
        Library library = variants.library();
        return plugins.latest().reportOn(id).isPresent()
                || library.isGame(id)
                || library.ownFile(id).isPresent();
    }
}
