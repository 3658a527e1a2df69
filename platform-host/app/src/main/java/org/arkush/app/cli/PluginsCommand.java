package org.arkush.app.cli;

import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.installing.Index;
import org.arkush.core.installing.Planner;
import org.arkush.core.installing.PluginListing;
import org.arkush.core.installing.Rollbacks;
import org.arkush.core.installing.Sources;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.core.plugins.Strays;
import org.arkush.engine.plugins.PluginJar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush plugins}: plugins and variant files. By itself it lists them. */
@Command(name = "plugins", subcommands = SourceCommand.class)
final class PluginsCommand implements Callable<Integer> {
    @Mixin
    Consent consent = new Consent();

    private final CommandIo io;
    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final VariantFolder variants;
    private final Strays strays;
    private final Planner planner;
    private final Rollbacks rollbacks;
    private final Sources sources;
    private final PluginDialogue dialogue;

    @Inject
    PluginsCommand(
            CommandIo io,
            LoadedPlugins plugins,
            PluginFolder folder,
            VariantFolder variants,
            Strays strays,
            Planner planner,
            Rollbacks rollbacks,
            Sources sources,
            PluginDialogue dialogue) {
        this.io = io;
        this.plugins = plugins;
        this.folder = folder;
        this.variants = variants;
        this.strays = strays;
        this.planner = planner;
        this.rollbacks = rollbacks;
        this.sources = sources;
        this.dialogue = dialogue;
    }

    @Override
    public Integer call() {
        return list(false);
    }

    @Command(name = "list")
    int list(@Option(names = "--json") boolean json) {
        List<PluginListing> all = PluginListing.all(plugins.current(), folder, variants.library(), io.words());
        if (json) {
            io.printJson(all);
        } else {
            all.forEach(this::print);
            rollbacks.removed(all, io.words()).forEach(gone -> io.say("plugins.removed", gone.id()));
        }
        Set<String> disabled = folder.disabled();
        planner.onlyKept().stream()
                .map(PluginJar::plugin)
                .distinct()
                .forEach(kept -> io.warn(
                        "plugins.kept",
                        kept.toString(),
                        kept.id(),
                        disabled.contains(kept.id()) ? "disabled" : "started"));
        strays.find().forEach(io::warn);
        return Exit.DONE;
    }

    @Command(name = "install")
    int install(@Parameters(paramLabel = "FILE|URL|ID") String source) {
        return dialogue.make(installing(source), consent);
    }

    private PluginChange installing(String source) {
        dialogue.showDownloads();
        boolean isFile = !source.contains("://") && Shell.namesAFile(source);
        return isFile ? planner.installFile(Shell.path(source), source) : planner.install(source);
    }

    @Command(name = "update")
    int update(@Parameters(paramLabel = "ID", arity = "0..*") @Nullable List<String> ids) {
        if (ids != null && ids.size() == 1 && Shell.isPathOrUrl(ids.get(0))) {
            return dialogue.make(planner.keepingRights(installing(ids.get(0))), consent);
        }
        dialogue.showDownloads();
        Supplier<Sources.Offers> offers = Suppliers.memoize(sources::offers);
        PluginChange change = planner.update(
                ids == null ? List.of() : ids.stream().map(Typed::keyword).toList(), offers);
        List<Text> reissued = planner.reissued(offers.get());
        reissued.forEach(io::say);
        if (!change.bringsNothing()) {
            return dialogue.update(change, consent);
        } else if (reissued.isEmpty()) {
            io.say(sources.list().isEmpty() ? "plugins.no-sources" : "plugins.up-to-date");
        }
        return Exit.DONE;
    }

    @Command(name = "rollback")
    int rollBack(@Parameters(paramLabel = "ID") String id) {
        return dialogue.make(planner.rollBack(Typed.keyword(id)), consent);
    }

    @Command(
            name = "remove",
            aliases = {"uninstall", "delete"})
    int remove(@Parameters(paramLabel = "ID") String id) {
        return dialogue.make(planner.remove(id), consent);
    }

    @Command(name = "enable")
    int enable(@Parameters(paramLabel = "ID") String id) {
        return dialogue.make(planner.enable(id), consent);
    }

    @Command(name = "disable")
    int disable(@Parameters(paramLabel = "ID") String id) {
        return dialogue.make(planner.disable(id), consent);
    }

    @Command(name = "search")
    int search(@Parameters(paramLabel = "WORD", arity = "0..*") @Nullable List<String> wanted) {
        Set<Index.Entry> found = new HashSet<>();
        Sources.Offers offers = sources.offersWithBriefWait();
        printMatching(offers, wanted, found);
        if (offers.incomplete()) {
            offers = sources.offers();
            printMatching(offers, wanted, found);
        }
        if (found.isEmpty()) {
            io.say(sources.list().isEmpty() ? "plugins.no-sources" : "plugins.none-found");
        }
        offers.problems().forEach(io::warn);
        return offers.problems().isEmpty() ? Exit.DONE : Exit.NOT_UNDERSTOOD;
    }

    @Command(name = "index")
    int index(@Parameters(paramLabel = "DIR") String directory) {
        Path path = Shell.path(directory);
        io.say(
                "plugins.indexed",
                Index.write(path).size(),
                path.resolve(Index.FILE_NAME).toString());
        return Exit.DONE;
    }

    /** Leaves out those that were printed already. */
    private void printMatching(Sources.Offers offers, @Nullable List<String> wanted, Set<Index.Entry> printed) {
        for (Index.Entry offer : offers.newest()) {
            if ((wanted == null || offer.mentions(wanted)) && printed.add(offer)) {
                Index.Entry entry = offer.in(io.words());
                String state = planner.isUpdate(entry)
                        ? "update"
                        : planner.installedVersion(entry).isPresent() ? "installed" : "new";
                io.say("plugins.offer", entry.plugin().toString().strip(), entry.name(), entry.description(), state);
            }
        }
    }

    private void print(PluginListing plugin) {
        io.say(
                "plugins.line",
                (plugin.id() + " " + plugin.version()).strip(),
                plugin.state(),
                plugin.kind().equals("variant") ? "variant" : plugin.trust());
        if (!plugin.name().equals(plugin.id()) && plugin.kind().equals("plugin")) {
            io.print("  " + plugin.name() + ". " + plugin.description());
        }
        if (plugin.reason() != null) {
            io.print("  " + plugin.reason());
        }
        printAll("plugins.adds", plugin.adds());
        printAll("plugins.needs", plugin.needs());
    }

    private void printAll(String label, List<String> items) {
        if (!items.isEmpty()) {
            io.print("  " + io.words().say(label, String.join(", ", items)));
        }
    }
}
