package org.arkush.app.plugins;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.app.Stamp;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.jspecify.annotations.Nullable;

/** The plugins in use. A change on disk counts at the next look, whichever process made it. */
@Singleton
public final class LoadedPlugins {
    private final PluginFolder folder;
    private final Scratch scratch;
    private @Nullable Stamp stamp;
    private volatile @Nullable PluginSet loaded;

    @Inject
    LoadedPlugins(PluginFolder folder, Scratch scratch) {
        this.folder = folder;
        this.scratch = scratch;
    }

    /** Looks at the disk, and loads the plugins again if they have changed there. */
    public synchronized PluginSet current() {
        PluginSet old = loaded;
        if (old != null && folder.stamp().equals(stamp)) {
            return old;
        }
        PluginSet fresh = folder.whileStill(() -> {
            stamp = folder.stamp();
            return load(folder.jars(), folder.disabled());
        });
        loaded = fresh;
        if (old != null) {
            old.stop().run();
        }
        return fresh;
    }

    /** Loads the plugins as they would be after a change, beside those in use. This runs the new ones' code. */
    public PluginSet tryOut(Change change) {
        Stream<Path> kept = folder.jars().stream()
                .filter(jar ->
                        change.removed().stream().noneMatch(old -> old.file().equals(jar)));
        return load(
                Stream.concat(change.added().stream().map(PluginJar::path), kept)
                        .toList(),
                change.disabled());
    }

    private PluginSet load(List<Path> jars, Set<String> disabled) {
        return PluginLoading.load(jars, disabled, jar -> folder.isBundled(jar) ? jar : scratch.copyOf(jar));
    }
}
