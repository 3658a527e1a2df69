package org.arkush.core.installing;

import static java.util.Comparator.comparing;

import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.core.plugins.Scratch;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Spelling;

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
    public PluginChange installFile(Path file, String name) {
        Gathering gathering = new Gathering(plugins.current(), Suppliers.memoize(sources::offers), downloads);
        gathering.take(scratch.copyOf(file), name);
        return installing(gathering);
    }

    /** Installs from an address, or by id from the indexes. */
    public PluginChange install(String urlOrId) {
        if (Downloads.isAddress(urlOrId)) {
            URI url = Downloads.address(urlOrId);
            return installFile(downloads.fetch(url).file(), url.getPath());
        }
        Sources.Offers offers = sources.offers();
        return fromIndexes(offers, List.of(offers.require(urlOrId)));
    }

    /** Updates these plugins or variants, or with none named, all. */
    public PluginChange update(List<String> ids) {
        ids.stream().filter(id -> library.get().ownFile(id).isEmpty()).forEach(this::present);
        Sources.Offers offers = sources.offers();
        if (offers.entries().isEmpty() && !offers.problems().isEmpty()) {
            throw new Refusal(offers.problems().get(0));
        }
        return fromIndexes(
                offers,
                offers.newest().stream()
                        .filter(entry -> (ids.isEmpty() || ids.contains(entry.id())) && isUpdate(entry))
                        .toList());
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

    public PluginChange remove(String id) {
        String known = present(id).id();
        if (installedAs(known).isEmpty()) {
            throw new Refusal("plugins.bundled", known);
        }
        return change(List.of(), List.of(), installedAs(known), disabledBut(List.of(known)));
    }

    public PluginChange enable(String id) {
        return change(
                List.of(), List.of(), List.of(), disabledBut(List.of(present(id).id())));
    }

    public PluginChange disable(String id) {
        Set<String> disabled = folder.disabled();
        disabled.add(Ids.require(present(id).id()));
        return change(List.of(), List.of(), List.of(), disabled);
    }

    /**
     * Goes back to the jar that was last replaced or removed, or from an installed jar to the bundled one under it. No
     * index is asked, so a jar whose dependencies are gone is refused.
     */
    public PluginChange rollBack(String id) {
        if (Files.exists(folder.previous(id))) {
            PluginJar jar = Gathering.readJar(scratch.copyOf(folder.previous(id)), id);
            String known = jar.plugin().id();
            return change(List.of(jar), List.of(), installedAs(known), disabledBut(List.of(known)));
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

    private PluginChange fromIndexes(Sources.Offers offers, List<Index.Entry> wanted) {
        Gathering gathering = new Gathering(plugins.current(), () -> offers, downloads);
        wanted.forEach(gathering::fetch);
        return installing(gathering);
    }

    private PluginChange installing(Gathering gathering) {
        List<PluginId> added = gathering.jars().stream().map(PluginJar::plugin).toList();
        // A newer jar stays, and so gets an older one refused. Only a rollback goes down a version.
        List<PluginSet.Report> replaced = added.stream()
                .flatMap(plugin -> installedAs(plugin.id()).stream()
                        .filter(old -> old.jar()
                                .filter(known -> known.plugin().isNewerThan(plugin.version()))
                                .isEmpty()))
                .toList();
        return change(
                gathering.jars(),
                gathering.variants(),
                replaced,
                disabledBut(added.stream().map(PluginId::id).toList()));
    }

    /** A disabled jar may have been copied in by hand and never run, so waking it needs trust as adding it would. */
    private PluginChange change(
            List<PluginJar> added, List<VariantFile> variants, List<PluginSet.Report> removed, Set<String> disabled) {
        Stream<PluginJar> woken = plugins.current().reports().stream()
                .filter(report -> report.state() == PluginSet.State.DISABLED && !disabled.contains(report.id()))
                .filter(report -> !folder.isBundled(report.file()) && !removed.contains(report))
                .flatMap(report -> report.jar().stream());
        return new PluginChange(
                added,
                variants,
                removed,
                disabled,
                Stream.concat(added.stream(), woken).toList(),
                folder.stamp());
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

    private Set<String> disabledBut(List<String> ids) {
        Set<String> disabled = folder.disabled();
        ids.forEach(disabled::remove);
        return disabled;
    }
}
