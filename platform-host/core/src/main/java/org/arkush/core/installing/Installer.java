package org.arkush.core.installing;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;

/** Loads a change on trial beside the plugins in use, and then applies it atomically. */
@Singleton
public final class Installer {
    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final VariantFolder variants;
    private final LossFinder losses;
    private final NeededJars jars;

    /**
     * The result of a change.
     *
     * @param losses what it stops from working, or would have stopped
     * @param playable the games, variants and rules that it added
     * @param stillDisabled the plugins that it installed but that were disabled before, and stay so
     */
    public record Outcome(boolean made, List<Text> losses, List<Playable> playable, List<String> stillDisabled) {}

    @Inject
    Installer(LoadedPlugins plugins, PluginFolder folder, VariantFolder variants, LossFinder losses, NeededJars jars) {
        this.plugins = plugins;
        this.folder = folder;
        this.variants = variants;
        this.losses = losses;
        this.jars = jars;
    }

    /**
     * Applies a change, or refuses it if its own plugins or variants would not work. This runs their code, so ask the
     * operator for trust first.
     *
     * @param acceptLosses decides whether to go on if other plugins, variants or saved matches would be affected
     */
    public synchronized Outcome make(PluginChange change, Predicate<List<Text>> acceptLosses) {
        folder.requireAsPlanned(change);
        PluginSet trial = plugins.tryOut(change);
        try {
            requireStarted(change, trial);
            Library after =
                    variants.library().with(trial.catalogue(), change.removed().variants());
            requireNoBundledIdTaken(change, after);
            List<VariantFolder.SavePlan> variantPlans = change.variants().stream()
                    .map(file -> variants.plan(after.resolve(file), true, after))
                    .toList();
            List<Text> lost = losses.of(change, trial, after);
            if (!lost.isEmpty() && !acceptLosses.test(lost)) {
                return new Outcome(false, lost, List.of(), List.of());
            }
            // Clean up first. That copies any jar that an old match needs from "previous", which the change overwrites.
            jars.cleanUp();
            folder.apply(change, variantPlans);
            plugins.current();
            jars.cleanUp();
            return new Outcome(
                    true,
                    lost,
                    playable(change, variantPlans, after),
                    change.added().stream()
                            .map(jar -> jar.plugin().id())
                            .filter(change.disabled()::contains)
                            .toList());
        } finally {
            trial.stop().run();
        }
    }

    public RightsReview review(PluginChange change) {
        return RightsReview.of(change, plugins);
    }

    /** Refuses a change if a jar that it adds or switches on does not start. */
    public void requireStarted(PluginChange change, PluginSet trial) {
        for (PluginSet.Report report : trial.reports()) {
            boolean isNew =
                    change.newCode().stream().anyMatch(each -> each.jar().path().equals(report.file()));
            boolean reEnabled = report.state() == PluginSet.State.FAILED
                    && folder.disabled().contains(report.id());
            if ((isNew || reEnabled) && report.reason().isPresent()) {
                String name = report.jar().map(jar -> jar.plugin().toString()).orElse(report.id());
                throw new Refusal(
                        "plugins.not-installable", name, report.reason().get());
            }
        }
    }

    /** Refuses a new plugin that uses a bundled id. One that was installed before the id was bundled may keep it. */
    private void requireNoBundledIdTaken(PluginChange change, Library after) {
        Library now = variants.library();
        for (Contribution brought : after.catalogue().contributions()) {
            PluginId plugin = brought.plugin();
            boolean newcomer =
                    change.added().stream().anyMatch(jar -> jar.plugin().equals(plugin))
                            && plugins.current().reportOn(plugin.id()).isEmpty();
            Optional<String> taken = Stream.concat(brought.ids(), after.variantsOf(plugin).stream())
                    .filter(id -> newcomer && now.isBundled(id))
                    .findFirst();
            if (taken.isPresent() && !change.removed().undoing()) {
                throw new Refusal(
                        "plugins.not-installable", plugin.toString(), Text.of("plugin.id-taken", taken.get()));
            }
        }
    }

    /** Lists what was asked for before its dependencies. */
    private static List<Playable> playable(
            PluginChange change, List<VariantFolder.SavePlan> variantPlans, Library after) {
        return Stream.concat(
                        variantPlans.stream().map(saved -> new Playable(saved.name(), saved.id(), Optional.empty())),
                        Lists.reverse(change.added()).stream()
                                .flatMap(jar -> Playable.from(jar.plugin(), after).stream()))
                .toList();
    }
}
