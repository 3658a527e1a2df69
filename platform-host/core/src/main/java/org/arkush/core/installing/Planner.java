package org.arkush.core.installing;

import static java.util.Comparator.comparing;

import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.library.PreviousVariants;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.GrantedJar;
import org.arkush.core.plugins.KeptJars;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.Packing;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.core.plugins.PluginRights;
import org.arkush.core.plugins.Scratch;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.plugins.Trust;
import org.arkush.engine.sources.PluginSources;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Spelling;

/**
 * Turns a request, such as to install or remove, into a {@link PluginChange}. It downloads and reads files, but runs no
 * new code and changes nothing.
 */
public final class Planner {
    private final LoadedPlugins plugins;
    private final Packing packing;
    private final VariantFolder variants;
    private final PreviousVariants previousVariants;
    private final PluginFolder folder;
    private final Sources sources;
    private final Downloads downloads;
    private final Scratch scratch;
    private final KeptJars kept;
    private final PluginRights rights;

    @Inject
    Planner(
            LoadedPlugins plugins,
            PluginFolder folder,
            Sources sources,
            Downloads downloads,
            Scratch scratch,
            KeptJars kept,
            PluginRights rights,
            Packing packing,
            VariantFolder variants,
            PreviousVariants previousVariants) {
        this.plugins = plugins;
        this.folder = folder;
        this.sources = sources;
        this.downloads = downloads;
        this.scratch = scratch;
        this.kept = kept;
        this.rights = rights;
        this.packing = packing;
        this.variants = variants;
        this.previousVariants = previousVariants;
    }

    /** Installs a jar, a variant file or sources, under the name that the user knows it by. */
    public PluginChange installFile(Path file, String name) {
        PluginCollector collector =
                new PluginCollector(plugins.current(), Suppliers.memoize(sources::offers), downloads);
        if (PluginSources.are(file, name)) {
            collector.take(packing.jarOf(file, name, List.of()));
        } else {
            Path copy = scratch.copyOf(file);
            switch (FileKind.of(copy, name)) {
                case JAR -> collector.take(Packing.readJar(copy, name));
                case JAVA -> collector.take(packing.jarOf(copy, name + ".java", List.of()));
                case VARIANT -> collector.takeVariant(copy, name);
                // With no file name, the id comes from the variant's own name and not from a URL path such as /uc.
                case UNNAMED_VARIANT -> collector.takeVariant(copy, "");
            }
        }
        return installing(collector);
    }

    /** Installs from an address, or by id from the indexes. */
    public PluginChange install(String urlOrId) {
        if (urlOrId.contains("://")) {
            Address address = Address.of(urlOrId);
            return installFile(downloads.fetch(address).file(), address.url().getPath());
        }
        // An index takes priority over a built-in plugin with the same id, but a slow index must not delay that one.
        Sources.Offers early = sources.offersWithBriefWait();
        boolean builtIn = early.find(urlOrId).filter(Index.Entry::isBuiltIn).isPresent();
        Sources.Offers offers = early.incomplete() && !builtIn ? sources.offers() : early;
        return fromIndexes(offers, List.of(offers.require(urlOrId)));
    }

    /** Updates these plugins or variants, or with none named, all. */
    public PluginChange update(List<String> ids, Supplier<Sources.Offers> indexes) {
        ids.stream().filter(id -> variants.library().ownFile(id).isEmpty()).forEach(this::reportOn);
        Sources.Offers offers = indexes.get();
        if (offers.entries().stream().allMatch(Index.Entry::isBuiltIn)
                && !offers.problems().isEmpty()) {
            throw new Refusal(offers.problems().get(0));
        }
        return keepingRights(fromIndexes(
                offers,
                offers.newest().stream()
                        .filter(entry -> (ids.isEmpty() || ids.contains(entry.id())) && isUpdate(entry))
                        .toList()));
    }

    /** An update of a plugin that runs with full rights keeps them. */
    public PluginChange keepingRights(PluginChange update) {
        return update.withNewCode(update.newCode().stream()
                .map(each -> plugins.current()
                        .reportOn(each.jar().plugin().id())
                        .filter(old -> old.trust() == Trust.FULL)
                        .flatMap(PluginSet.Report::jar)
                        .map(old -> new GrantedJar(each.jar(), rights.grantFor(old)))
                        .orElse(each))
                .toList());
    }

    /** Whether an older version of this is installed. */
    public boolean isUpdate(Index.Entry entry) {
        return installedVersion(entry).filter(entry.plugin()::isNewerThan).isPresent();
    }

    /** A notice for each installed jar whose version an index offers with different bytes. That is not an update. */
    public List<Text> reissued(Sources.Offers offers) {
        return offers.newest().stream()
                .filter(entry -> !entry.isVariant() && !entry.isBuiltIn())
                .filter(entry -> plugins.current()
                        .jarOf(entry.id())
                        .filter(jar -> jar.plugin().equals(entry.plugin()) && !folder.isBundled(jar.path()))
                        .filter(jar -> !Scratch.sha256(jar.path()).equals(entry.sha256()))
                        .isPresent())
                .map(entry -> Text.of("plugins.reissued", entry.plugin().toString(), entry.id()))
                .toList();
    }

    public Optional<String> installedVersion(Index.Entry entry) {
        if (entry.isVariant()) {
            return variants.library().variants().stream()
                    .filter(variant -> variant.id().equals(entry.id()) && !isNamesake(variant, entry))
                    .map(Variant::version)
                    .findFirst();
        }
        return plugins.current().jarOf(entry.id()).map(jar -> jar.plugin().version());
    }

    /** Whether the variant only shares the entry's id, as one does that the user made and gave the same name. */
    private static boolean isNamesake(Variant variant, Index.Entry entry) {
        return variant.version().isEmpty()
                && !variant.description().in(Language.EN).equals(entry.description());
    }

    /** Removes the plugin with this id, or else the variant file. */
    public PluginChange remove(String id) {
        Optional<Path> variant =
                variants.find(id).filter(file -> plugins.current().reportOn(id).isEmpty());
        if (variant.isPresent()) {
            PluginChange.Removal removal = new PluginChange.Removal(List.of(), List.of(variant.get()), false);
            return change(List.of(), List.of(), removal, folder.disabled());
        }
        String known = reportOn(id).id();
        if (installedAs(known).isEmpty()) {
            throw new Refusal("plugins.bundled", known);
        }
        // A disabled plugin stays disabled. Otherwise removing it would enable the copies that its matches keep.
        return change(List.of(), List.of(), PluginChange.Removal.of(installedAs(known)), folder.disabled());
    }

    /**
     * Enables a plugin that the user disabled, that was switched off automatically, or that was refused for lack of
     * rights. Its jar may have been copied in by hand and never run, so its rights are reviewed like a new jar's.
     */
    public PluginChange enable(String id) {
        String known = knownId(id);
        Set<String> disabled = folder.disabled();
        disabled.remove(known);
        Stream<PluginJar> installed = plugins.current().reportOn(known).stream()
                .filter(report -> report.trust() != Trust.BUNDLED)
                .filter(report -> report.state() == PluginSet.State.DISABLED
                        || (report.state() == PluginSet.State.FAILED
                                && report.needs().isPresent()))
                .flatMap(report -> report.jar().stream());
        Stream<PluginJar> copies =
                onlyKept().stream().filter(jar -> jar.plugin().id().equals(known));
        return change(List.of(), List.of(), PluginChange.Removal.NONE, disabled)
                .withNewCode(Stream.concat(installed, copies)
                        .map(this::withItsOwnRights)
                        .toList());
    }

    public PluginChange disable(String id) {
        Set<String> disabled = folder.disabled();
        disabled.add(Ids.require(knownId(id)));
        return change(List.of(), List.of(), PluginChange.Removal.NONE, disabled);
    }

    /**
     * Restores the jar that was last replaced or removed, or the bundled jar that an installed one overrides. No index
     * is asked, so a jar whose dependencies are gone is refused. If there is no such jar, it restores a variant file.
     */
    public PluginChange rollBack(String id) {
        if (!canRollBackJar(id)) {
            return restoreVariant(id);
        }
        List<PluginJar> earlier = earlier(id).map(jar -> Packing.readJar(scratch.copyOf(jar.path()), id)).stream()
                .toList();
        return change(earlier, List.of(), new PluginChange.Removal(installedAs(id), List.of(), true), folder.disabled())
                .withNewCode(earlier.stream().map(this::withItsOwnRights).toList());
    }

    private PluginChange restoreVariant(String id) {
        PreviousVariants.Copy copy =
                previousVariants.latest(id).orElseThrow(() -> new Refusal("plugins.nothing-previous", id));
        PluginChange.Restoration restored =
                new PluginChange.Restoration(copy, variants.library().ownFile(id));
        return new PluginChange(
                List.of(),
                List.of(),
                Optional.of(restored),
                PluginChange.Removal.NONE,
                folder.disabled(),
                List.of(),
                folder.stamp());
    }

    boolean canRollBackJar(String id) {
        return earlier(id).isPresent()
                || (!installedAs(id).isEmpty()
                        && plugins.current().reports().stream()
                                .anyMatch(report -> report.id().equals(id) && folder.isBundled(report.file())));
    }

    /** The previous jar with this id, unless it is newer than the installed one. */
    private Optional<PluginJar> earlier(String id) {
        return folder.previousJars().stream()
                .filter(old -> old.plugin().id().equals(id))
                .findFirst()
                .filter(old -> installedAs(id).stream()
                        .flatMap(report -> report.jar().stream())
                        .noneMatch(now -> old.plugin().isNewerThan(now.plugin().version())));
    }

    private PluginChange fromIndexes(Sources.Offers offers, List<Index.Entry> wanted) {
        PluginCollector collector = new PluginCollector(plugins.current(), () -> offers, downloads);
        wanted.forEach(entry -> collector.fetchNewestThatFits(offers.versionsOf(entry).stream()
                .filter(version -> version.equals(entry) || !isUpdate(entry) || isUpdate(version))
                .toList()));
        return installing(collector);
    }

    private PluginChange installing(PluginCollector collector) {
        List<PluginId> added = collector.jars().stream().map(PluginJar::plugin).toList();
        // A newer installed jar is not removed, so the older one will be refused. Only a rollback may downgrade.
        List<PluginSet.Report> replaced = added.stream()
                .flatMap(plugin -> installedAs(plugin.id()).stream()
                        .filter(old -> old.jar()
                                .filter(known -> known.plugin().isNewerThan(plugin.version()))
                                .isEmpty()))
                .toList();
        // An installed plugin that is disabled stays disabled. A leftover id in the list does not disable a new plugin.
        Set<String> disabled = folder.disabled();
        added.stream()
                .map(PluginId::id)
                .filter(id -> plugins.current().reportOn(id).isEmpty())
                .forEach(disabled::remove);
        return change(collector.jars(), collector.variants(), PluginChange.Removal.of(replaced), disabled);
    }

    private PluginChange change(
            List<PluginJar> added, List<VariantFile> saved, PluginChange.Removal removed, Set<String> disabled) {
        List<GrantedJar> contained =
                added.stream().map(jar -> new GrantedJar(jar, Grant.NONE)).toList();
        return new PluginChange(added, saved, Optional.empty(), removed, disabled, contained, folder.stamp());
    }

    private GrantedJar withItsOwnRights(PluginJar jar) {
        return new GrantedJar(jar, rights.grantFor(jar));
    }

    /** The jars of plugins that are not installed, and that are kept for saved matches. */
    public List<PluginJar> onlyKept() {
        PluginSet current = plugins.current();
        return Immutables.only(
                kept.all(), jar -> current.reportOn(jar.plugin().id()).isEmpty());
    }

    /** The id of a plugin that is installed or only kept, in whatever letter case it was typed. */
    private String knownId(String id) {
        return onlyKept().stream()
                .map(jar -> jar.plugin().id())
                .filter(Typed.keyword(id)::equals)
                .findFirst()
                .orElseGet(() -> reportOn(id).id());
    }

    private PluginSet.Report reportOn(String id) {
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

    /** The installed jars with this id. The one in use comes last, so it is the one kept for a rollback. */
    private List<PluginSet.Report> installedAs(String id) {
        return plugins.current().reports().stream()
                .filter(report -> report.id().equals(id) && !folder.isBundled(report.file()))
                .sorted(comparing(report -> report.state() != PluginSet.State.SUPERSEDED))
                .toList();
    }
}
