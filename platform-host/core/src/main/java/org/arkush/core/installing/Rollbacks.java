package org.arkush.core.installing;

import static java.util.stream.Collectors.toSet;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.core.library.PreviousVariants;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.engine.words.Words;

/** Lists the plugins and variants that a rollback can restore or return to an earlier version. */
public final class Rollbacks {
    private final Planner planner;
    private final PluginFolder folder;
    private final PreviousVariants previousVariants;

    /** A plugin or variant that is gone, and of which a copy is kept. */
    public record Removed(String id, String name) {}

    @Inject
    Rollbacks(Planner planner, PluginFolder folder, PreviousVariants previousVariants) {
        this.planner = planner;
        this.folder = folder;
        this.previousVariants = previousVariants;
    }

    /** The ids of the installed plugins and variants that have an earlier version. */
    public List<String> revertible(List<PluginListing> installed) {
        Set<String> variants =
                previousVariants.all().stream().map(PreviousVariants.Copy::id).collect(toSet());
        return installed.stream()
                .filter(each -> each.kind().equals("variant")
                        ? variants.contains(each.id())
                        : !each.version().isEmpty() && planner.canRollBackJar(each.id()))
                .map(PluginListing::id)
                .toList();
    }

    public List<Removed> removed(List<PluginListing> installed, Words words) {
        Map<String, Removed> byId = new TreeMap<>();
        Stream.concat(
                        folder.previousJars().stream()
                                .map(jar -> new Removed(jar.plugin().id(), words.say(jar.name()))),
                        previousVariants.all().stream().map(copy -> new Removed(copy.id(), words.say(copy.name()))))
                .forEach(each -> byId.putIfAbsent(each.id(), each));
        installed.forEach(each -> byId.remove(each.id()));
        return List.copyOf(byId.values());
    }
}
