package org.arkush.core.plugins;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.home.FileStamp;
import org.arkush.core.threads.Waits;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.jspecify.annotations.Nullable;

/** The plugins in use. A change on disk counts at the next look, whichever process made it. */
@Singleton
public final class LoadedPlugins {
    private final PluginFolder folder;
    private final PluginLoading.Means means;
    private volatile @Nullable Loaded loaded;
    private List<PluginJar> onTrial = List.of();

    private record Loaded(FileStamp stamp, PluginSet plugins) {}

    @Inject
    LoadedPlugins(PluginFolder folder, Scratch scratch, Waits waits) {
        this.folder = folder;
        this.means = new PluginLoading.Means(
                jar -> folder.isBundled(jar) ? jar : scratch.copyOf(jar),
                waits.pluginCode(),
                ConcurrentHashMap.newKeySet());
    }

    /** Looks at the disk, and loads the plugins again if they have changed there. */
    public PluginSet current() {
        Loaded known = loaded;
        return known != null && folder.stamp().equals(known.stamp()) ? known.plugins() : reload();
    }

    /** The plugins as of the last look. */
    public PluginSet latest() {
        Loaded known = loaded;
        return known == null ? reload() : known.plugins();
    }

    private synchronized PluginSet reload() {
        Loaded old = loaded;
        if (old != null && folder.stamp().equals(old.stamp())) {
            return old.plugins();
        }
        return adopt(loadWith(onTrial));
    }

    /**
     * Uses these jars too, in this process alone, in place of any others with their ids and of those tried before. If
     * one does not start, that is refused and nothing changes.
     */
    public synchronized void tryAlso(List<PluginJar> jars) {
        Loaded fresh = loadWith(jars);
        for (PluginSet.Report report : fresh.plugins().reports()) {
            if (report.reason().isPresent()
                    && report.jar().filter(jars::contains).isPresent()) {
                fresh.plugins().stop().run();
                throw new Refusal("plugin.failed", report.id(), report.reason().get());
            }
        }
        onTrial = jars;
        adopt(fresh);
    }

    private Loaded loadWith(List<PluginJar> tried) {
        Set<String> ids = tried.stream().map(jar -> jar.plugin().id()).collect(toSet());
        return folder.whileStill(() -> {
            FileStamp stamp = folder.stamp();
            Stream<Path> others = folder.jars().stream()
                    .filter(path -> ids.isEmpty()
                            || PluginJar.readIfSound(path)
                                    .filter(jar -> ids.contains(jar.plugin().id()))
                                    .isEmpty());
            return new Loaded(
                    stamp,
                    load(
                            Stream.concat(tried.stream().map(PluginJar::path), others)
                                    .toList(),
                            Sets.difference(folder.disabled(), ids)));
        });
    }

    @CanIgnoreReturnValue
    private PluginSet adopt(Loaded fresh) {
        Loaded old = loaded;
        loaded = fresh;
        if (old != null) {
            old.plugins().stop().run();
        }
        return fresh.plugins();
    }

    /** Loads the plugins as they would be after a change, beside those in use. This runs the new ones' code. */
    public PluginSet tryOut(PluginChange change) {
        Stream<Path> kept = folder.jars().stream()
                .filter(jar -> change.removed().jars().stream()
                        .noneMatch(old -> old.file().equals(jar)));
        return load(
                Stream.concat(change.added().stream().map(PluginJar::path), kept)
                        .toList(),
                change.disabled());
    }

    private PluginSet load(List<Path> jars, Set<String> disabled) {
        return PluginLoading.load(jars, disabled, means);
    }
}
