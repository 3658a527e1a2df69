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

/** Tries a change out beside the plugins in use, and then makes it whole or not at all. */
@Singleton
public final class Installer {
    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final VariantFolder variants;
    private final Losses losses;
    private final NeededJars jars;

    /**
     * What came of a change.
     *
     * @param losses what it stops, or would have stopped
     * @param playable what it brought to play with
     * @param stillDisabled the plugins that it installed, but left switched off as they were
     */
    public record Outcome(boolean made, List<Text> losses, List<Playable> playable, List<String> stillDisabled) {}

    @Inject
    Installer(LoadedPlugins plugins, PluginFolder folder, VariantFolder variants, Losses losses, NeededJars jars) {
        this.plugins = plugins;
        this.folder = folder;
        this.variants = variants;
        this.losses = losses;
        this.jars = jars;
    }

    /**
     * Refuses a change whose own plugins or variants would not work. This runs their code, so ask for trust first.
     *
     * @param acceptLosses asked, if other plugins or variants would stop working, or saved matches would stop or stay behind, whether to go on
     */
    public synchronized Outcome make(PluginChange change, Predicate<List<Text>> acceptLosses) {
        folder.requireAsPlanned(change);
        PluginSet trial = plugins.tryOut(change);
        try {
            requireStarted(change, trial);
            Library after =
                    variants.library().with(trial.catalogue(), change.removed().variants());
            requireNoBundledIdTaken(change, after);
            List<VariantFolder.SavePlan> savings = change.variants().stream()
                    .map(file -> variants.plan(after.resolve(file), true, after))
                    .toList();
            List<Text> lost = losses.of(change, trial, after);
            if (!lost.isEmpty() && !acceptLosses.test(lost)) {
                return new Outcome(false, lost, List.of(), List.of());
            }
            // The change discards what was replaced last time, which a match from an earlier release may need.
            jars.cleanUp();
            folder.apply(change, savings);
            plugins.current();
            jars.cleanUp();
            return new Outcome(
                    true,
                    lost,
                    playable(change, savings, after),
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
            boolean woken = report.state() == PluginSet.State.FAILED
                    && folder.disabled().contains(report.id());
            if ((isNew || woken) && report.reason().isPresent()) {
                String name = report.jar().map(jar -> jar.plugin().toString()).orElse(report.id());
                throw new Refusal(
                        "plugins.not-installable", name, report.reason().get());
            }
        }
    }

    /** A bundled id gives way to what the user had first, and not to a newcomer. */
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

    /** What was asked for comes before what it needed. */
    private static List<Playable> playable(PluginChange change, List<VariantFolder.SavePlan> savings, Library after) {
        return Stream.concat(
                        savings.stream().map(saved -> new Playable(saved.name(), saved.id(), Optional.empty())),
                        Lists.reverse(change.added()).stream()
                                .flatMap(jar -> Playable.from(jar.plugin(), after).stream()))
                .toList();
    }
}
