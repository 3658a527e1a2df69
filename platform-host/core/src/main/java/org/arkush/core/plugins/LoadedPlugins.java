package org.arkush.core.plugins;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.MapMaker;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.ref.Cleaner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.core.home.FileStamp;
import org.arkush.core.threads.Waits;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.jspecify.annotations.Nullable;

/** The plugins in use. {@link #current} picks up a change on disk, whichever process made it. */
@Singleton
public final class LoadedPlugins {
    private static final Cleaner CLEANER = Cleaner.create();

    private final PluginFolder folder;
    private final KeptJars kept;
    private final Scratch scratch;
    private final Waits waits;
    private final PluginRights rights;
    private final ExitDetector exits;
    private final LanguagePacks packs;
    private final Map<Catalogue, StartedJars> origins =
            new MapMaker().weakKeys().makeMap();
    private volatile @Nullable Loaded loaded;
    private List<GrantedJar> onTrial = List.of();

    /**
     * The result of one load.
     *
     * @param earlier the catalogues loaded from kept jars, by those jars' hashes. Each stays while a match refers to it
     */
    private record Loaded(FileStamp stamp, PluginSet plugins, Map<Map<String, String>, Catalogue> earlier) {}

    @Inject
    LoadedPlugins(
            PluginFolder folder,
            KeptJars kept,
            Scratch scratch,
            Waits waits,
            PluginRights rights,
            ExitDetector exits,
            LanguagePacks packs) {
        this.packs = packs;
        this.rights = rights;
        this.exits = exits;
        this.folder = folder;
        this.kept = kept;
        this.scratch = scratch;
        this.waits = waits;
    }

    /** Looks at the disk, and loads the plugins again if they have changed there. */
    public PluginSet current() {
        Loaded known = loaded;
        return known != null && folder.stamp().equals(known.stamp()) ? known.plugins() : reload();
    }

    /** The plugins as last loaded, without checking the disk. */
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
     * Loads these jars on trial, in this process only. They replace earlier trial jars, and any others with their ids.
     * If one does not start, the call is refused and nothing changes.
     */
    public synchronized void tryAlso(List<GrantedJar> jars) {
        Loaded fresh = loadWith(jars);
        for (PluginSet.Report report : fresh.plugins().reports()) {
            if (report.reason().isPresent()
                    && jars.stream().anyMatch(each -> each.jar().path().equals(report.file()))) {
                fresh.plugins().stop().run();
                throw new Refusal("plugin.failed", report.id(), report.reason().get());
            }
        }
        onTrial = jars;
        adopt(fresh);
    }

    public synchronized boolean hasJarsOnTrial() {
        return !onTrial.isEmpty();
    }

    private Loaded loadWith(List<GrantedJar> tried) {
        return folder.readUnderLock(() -> {
            FileStamp stamp = folder.stamp();
            kept.copyInstalled();
            return new Loaded(
                    stamp,
                    load(jarsWith(tried), disabledBut(tried), tried),
                    new MapMaker().weakValues().makeMap());
        });
    }

    /** Reports how loading would go with these jars in place of any others with their ids. No plugin's code is run. */
    public List<PluginSet.Report> inspect(List<GrantedJar> tried) {
        return PluginLoading.inspect(
                jarsWith(tried), disabledBut(tried), new StoredJarPolicy(folder, scratch, rights, exits, tried));
    }

    private List<Path> jarsWith(List<GrantedJar> tried) {
        Set<String> ids = idsOf(tried);
        Stream<Path> others = folder.jars().stream()
                .filter(path -> ids.isEmpty()
                        || PluginJar.readIfSound(path)
                                .filter(jar -> ids.contains(jar.plugin().id()))
                                .isEmpty());
        return Stream.concat(tried.stream().map(each -> each.jar().path()), others)
                .toList();
    }

    private Set<String> disabledBut(List<GrantedJar> tried) {
        return Sets.difference(folder.disabled(), idsOf(tried));
    }

    private static Set<String> idsOf(List<GrantedJar> jars) {
        return jars.stream().map(each -> each.jar().plugin().id()).collect(toSet());
    }

    @CanIgnoreReturnValue
    private PluginSet adopt(Loaded fresh) {
        Loaded old = loaded;
        packs.follow(fresh.plugins());
        loaded = fresh;
        if (old != null) {
            old.plugins().stop().run();
        }
        return fresh.plugins();
    }

    /** Loads the plugins as they would be after a change, beside those in use. This runs the new ones' code. */
    public PluginSet tryOut(PluginChange change) {
        Stream<Path> staying = folder.jars().stream()
                .filter(jar -> change.removed().jars().stream()
                        .noneMatch(old -> old.file().equals(jar)));
        return load(
                Stream.concat(change.added().stream().map(PluginJar::path), staying)
                        .toList(),
                change.disabled(),
                change.newCode());
    }

    /**
     * A catalogue of the bundled plugins and exactly these kept jars, or empty if one of the jars is missing. Disabled
     * plugins are left out.
     *
     * @param hashes SHA-256 by plugin id
     */
    public Optional<Catalogue> withOnly(Map<String, String> hashes) {
        latest();
        Map<Map<String, String>, Catalogue> earlier = requireNonNull(loaded).earlier();
        synchronized (earlier) {
            Optional<Catalogue> catalogue =
                    Optional.ofNullable(earlier.get(hashes)).or(() -> loadKept(hashes));
            catalogue.ifPresent(found -> earlier.put(hashes, found));
            return catalogue;
        }
    }

    private Optional<Catalogue> loadKept(Map<String, String> hashes) {
        List<Path> found = hashes.values().stream()
                .flatMap(sha256 -> kept.find(sha256).stream())
                .toList();
        if (found.size() < hashes.size()) {
            return Optional.empty();
        }
        List<Path> bundled = Immutables.only(folder.jars(), folder::isBundled);
        PluginSet plugins = load(Immutables.joined(found, bundled), folder.disabled(), List.of());
        CLEANER.register(plugins.catalogue(), plugins.stop());
        return Optional.of(plugins.catalogue());
    }

    public StartedJars jarsOf(Catalogue catalogue) {
        return origins.getOrDefault(catalogue, StartedJars.NONE);
    }

    private PluginSet load(List<Path> jars, Set<String> disabled, List<GrantedJar> tried) {
        StoredJarPolicy policy = new StoredJarPolicy(folder, scratch, rights, exits, tried);
        PluginSet plugins = PluginLoading.load(jars, disabled, policy, waits.pluginCode());
        origins.put(plugins.catalogue(), StartedJars.of(plugins, policy.copies()));
        return plugins;
    }
}
