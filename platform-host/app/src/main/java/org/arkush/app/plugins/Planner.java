package org.arkush.app.plugins;

import static java.util.Comparator.comparing;

import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.TextFile;

/** Works out what a wish comes to. It downloads and reads, but runs nothing new and changes nothing. */
public final class Planner {
    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final Sources sources;
    private final Downloads downloads;
    private final Scratch scratch;
    private final Provider<Library> library;

    @Inject
    Planner(
            LoadedPlugins plugins,
            PluginFolder folder,
            Sources sources,
            Downloads downloads,
            Scratch scratch,
            Provider<Library> library) {
        this.plugins = plugins;
        this.folder = folder;
        this.sources = sources;
        this.downloads = downloads;
        this.scratch = scratch;
        this.library = library;
    }

    /** Installs a jar or a variant file, under the name that the user knows it by. */
    public Change installFile(Path file, String name) {
        Gathering gathering = new Gathering();
        gathering.take(scratch.copyOf(file), name);
        return gathering.change();
    }

    /** Installs from an address, or by id from the indexes. */
    public Change install(String urlOrId) {
        if (Downloads.isAddress(urlOrId)) {
            URI url = Downloads.address(urlOrId);
            return installFile(downloads.fetch(url), url.getPath());
        }
        Gathering gathering = new Gathering();
        List<Index.Entry> offered = gathering.offers.get().newest();
        gathering.fetch(offered.stream()
                .filter(entry -> entry.id().equalsIgnoreCase(urlOrId))
                .findFirst()
                .orElseThrow(() -> gathering.offers.get().problems().stream()
                        .findFirst()
                        .map(Refusal::new)
                        .orElseGet(() -> Spelling.unknown(
                                "plugins.not-offered",
                                urlOrId,
                                offered.stream().map(Index.Entry::id).toList()))));
        return gathering.change();
    }

    /** Updates these plugins or variants, or with none named, all. */
    public Change update(List<String> ids) {
        ids.stream().filter(id -> library.get().ownFile(id).isEmpty()).forEach(this::present);
        Gathering gathering = new Gathering();
        Sources.Offers offers = gathering.offers.get();
        if (offers.entries().isEmpty() && !offers.problems().isEmpty()) {
            throw new Refusal(offers.problems().get(0));
        }
        offers.newest().stream()
                .filter(entry -> (ids.isEmpty() || ids.contains(entry.id())) && isUpdate(entry))
                .forEach(gathering::fetch);
        return gathering.change();
    }

    /** Whether an older version of this is installed. */
    public boolean isUpdate(Index.Entry entry) {
        return installedVersion(entry).filter(entry.plugin()::isNewerThan).isPresent();
    }

    public Optional<String> installedVersion(Index.Entry entry) {
        if (entry.isVariant()) {
            return library.get().variants().stream()
                    .filter(variant -> variant.id().equals(entry.id()))
                    .map(Variant::version)
                    .findFirst();
        }
        return plugins.current()
                .reportOn(entry.id())
                .flatMap(PluginSet.Report::jar)
                .map(jar -> jar.plugin().version());
    }

    public Change remove(String id) {
        String known = present(id).id();
        if (installedAs(known).isEmpty()) {
            throw new Refusal("plugins.bundled", known);
        }
        return new Change(List.of(), List.of(), installedAs(known), without(Set.of(known)));
    }

    public Change enable(String id, boolean enabled) {
        String known = Ids.require(present(id).id());
        Set<String> disabled = without(Set.of(known));
        if (!enabled) {
            disabled.add(known);
        }
        return new Change(List.of(), List.of(), List.of(), disabled);
    }

    /** Goes back to the jar that was last replaced or removed, or from an installed jar to the bundled one under it. */
    public Change rollBack(String id) {
        if (Files.exists(folder.previous(id))) {
            Change back = installFile(folder.previous(id), id);
            return new Change(
                    back.added(),
                    back.variants(),
                    back.added().stream()
                            .flatMap(jar -> installedAs(jar.plugin().id()).stream())
                            .toList(),
                    back.disabled());
        } else if (!canRollBack(id)) {
            throw new Refusal("plugins.nothing-previous", id);
        }
        return remove(id);
    }

    public boolean canRollBack(String id) {
        return Files.exists(folder.previous(id))
                || (!installedAs(id).isEmpty()
                        && plugins.current().reports().stream()
                                .anyMatch(report -> report.id().equals(id) && folder.isBundled(report.file())));
    }

    static PluginJar readJar(Path file, String name) {
        try {
            return PluginJar.read(file);
        } catch (Refusal refusal) {
            throw new Refusal("plugins.not-installable", name, refusal.reason());
        }
    }

    private PluginSet.Report present(String id) {
        PluginSet current = plugins.current();
        return current.reportOn(id)
                .or(() -> current.reportOn(Typed.keyword(id)))
                .orElseThrow(() -> Spelling.unknown(
                        "plugins.unknown",
                        id,
                        current.reports().stream()
                                .map(PluginSet.Report::id)
                                .distinct()
                                .toList()));
    }

    /** The one in use comes last, and so is the one that is kept to go back to. */
    private List<PluginSet.Report> installedAs(String id) {
        return plugins.current().reports().stream()
                .filter(report -> report.id().equals(id) && !folder.isBundled(report.file()))
                .sorted(comparing(report -> report.state() != PluginSet.State.SUPERSEDED))
                .toList();
    }

    private Set<String> without(Collection<String> ids) {
        Set<String> disabled = folder.disabled();
        disabled.removeAll(ids);
        return disabled;
    }

    /** Collects files, and from the indexes whatever they need and is not there. */
    private final class Gathering {
        private final Supplier<Sources.Offers> offers = Suppliers.memoize(sources::offers);
        private final Map<String, PluginJar> jars = new LinkedHashMap<>();
        private final List<VariantFile> variants = new ArrayList<>();
        private final Set<String> fetched = new HashSet<>();

        void take(Path copy, String name) {
            if (name.toLowerCase(Locale.ROOT).endsWith(".toml")) {
                VariantFile variant = VariantFile.read(decode(copy, name));
                variant.needs()
                        .keySet()
                        .forEach(need -> provide(new PluginJar.Need(need.id(), ">=" + need.version(), false)));
                variants.add(variant);
            } else {
                PluginJar jar = readJar(copy, name);
                fetched.add(jar.plugin().id());
                jar.needs().stream().filter(need -> !need.optional()).forEach(this::provide);
                jars.put(jar.plugin().id(), jar);
            }
        }

        void fetch(Index.Entry entry) {
            if (entry.isVariant() || fetched.add(entry.id())) {
                Path copy = downloads.fetch(URI.create(entry.file()));
                if (!Scratch.sha256(copy).equals(entry.sha256())) {
                    throw new Refusal("plugins.wrong-checksum", entry.file());
                } else if (!entry.isVariant()
                        && !readJar(copy, entry.file()).plugin().equals(entry.plugin())) {
                    throw new Refusal(
                            "plugins.wrong-plugin", entry.file(), entry.plugin().toString());
                }
                take(copy, URI.create(entry.file()).getPath());
            }
        }

        /** What no index has is left for the trial load to name. */
        private void provide(PluginJar.Need need) {
            if (plugins.current()
                    .reportOn(need.id())
                    .flatMap(PluginSet.Report::jar)
                    .filter(jar -> need.isMetBy(jar.plugin()))
                    .isEmpty()) {
                offers.get().entries().stream()
                        .filter(entry -> !entry.isVariant() && need.isMetBy(entry.plugin()))
                        .findFirst()
                        .ifPresent(this::fetch);
            }
        }

        Change change() {
            // A newer jar stays, and so gets an older one refused. Only a rollback goes down a version.
            List<PluginSet.Report> replaced = jars.values().stream()
                    .flatMap(jar -> installedAs(jar.plugin().id()).stream()
                            .filter(old -> old.jar()
                                    .filter(known -> known.plugin()
                                            .isNewerThan(jar.plugin().version()))
                                    .isEmpty()))
                    .toList();
            return new Change(List.copyOf(jars.values()), variants, replaced, without(jars.keySet()));
        }

        private static TextFile decode(Path copy, String name) {
            try {
                return TextFile.decode(name, Files.readAllBytes(copy), VariantFile.MOST_BYTES);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
