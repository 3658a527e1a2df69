package org.arkush.app.plugins;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.app.library.VariantFolder;
import org.arkush.app.matches.Matches;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;

/** Tries a change out beside the plugins in use, and then makes it whole or not at all. */
@Singleton
public final class Installer {
    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final VariantFolder variants;
    private final Provider<Matches> matches;

    /**
     * What came of a change.
     *
     * @param losses what it stops, or would have stopped
     * @param playable what it brought to play with
     */
    public record Outcome(boolean made, List<Text> losses, List<Playable> playable) {}

    @Inject
    Installer(LoadedPlugins plugins, PluginFolder folder, VariantFolder variants, Provider<Matches> matches) {
        this.plugins = plugins;
        this.folder = folder;
        this.variants = variants;
        this.matches = matches;
    }

    /**
     * Refuses a change whose own plugins or variants would not work. This runs their code, so ask for trust first.
     *
     * @param acceptLosses asked, if other plugins, variants or saved matches would stop working, whether to go on
     */
    public synchronized Outcome make(Change change, Predicate<List<Text>> acceptLosses) {
        PluginSet trial = plugins.tryOut(change);
        try {
            change.added().forEach(jar -> requireStarted(jar, trial));
            Library after = variants.library().with(trial.catalogue());
            List<Variant> added = change.variants().stream().map(after::resolve).toList();
            List<Text> losses = losses(change, trial, after);
            if (!losses.isEmpty() && !acceptLosses.test(losses)) {
                return new Outcome(false, losses, List.of());
            }
            folder.apply(change);
            plugins.current();
            List<Playable> playable = new ArrayList<>();
            added.forEach(variant -> playable.add(
                    new Playable(variant.proposal().name(), variants.save(variant, true), Optional.empty())));
            Lists.reverse(change.added()).forEach(jar -> playable.addAll(Playable.from(jar.plugin(), after)));
            return new Outcome(true, losses, playable);
        } finally {
            trial.stop().run();
        }
    }

    public static void requireStarted(PluginJar jar, PluginSet trial) {
        trial.reports().stream()
                .filter(report -> report.file().equals(jar.path()))
                .flatMap(report -> report.reason().stream())
                .findFirst()
                .ifPresent(reason -> {
                    throw new Refusal("plugins.not-installable", jar.plugin().toString(), reason);
                });
    }

    private List<Text> losses(Change change, PluginSet trial, Library after) {
        Library before = variants.library();
        List<Text> losses = new ArrayList<>();
        plugins.current()
                .started()
                .forEach(plugin -> trial.reportOn(plugin.id())
                        .flatMap(PluginSet.Report::reason)
                        .ifPresent(reason -> losses.add(Text.of("plugins.loses-plugin", plugin.id(), reason))));
        Set<String> remaining = after.variants().stream().map(Variant::id).collect(toSet());
        before.variants().stream()
                .filter(variant -> before.ownFile(variant.id()).isPresent() && !remaining.contains(variant.id()))
                .forEach(variant -> losses.add(
                        Text.of("plugins.loses-variant", variant.proposal().name())));
        change.variants().stream()
                .filter(variant -> before.ownFile(variant.id()).isPresent())
                .forEach(variant -> losses.add(Text.of("plugins.replaces-variant", variant.id())));
        if (!keepsEveryRunningJar(trial)) {
            matches.get()
                    .strandedBy(trial.catalogue())
                    .forEach(match -> losses.add(Text.of(
                            "plugins.loses-match", match.id(), match.proposal().name())));
        }
        return losses;
    }

    /** Then no match can be lost, and replaying them all is spared.  */
    private boolean keepsEveryRunningJar(PluginSet trial) {
        return trial.startedJars().containsAll(plugins.current().startedJars());
    }
}
