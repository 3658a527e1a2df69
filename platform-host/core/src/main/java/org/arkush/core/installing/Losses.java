package org.arkush.core.installing;

import static java.util.stream.Collectors.toSet;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.matches.Matches;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;

/** Finds what works now and would not after a change, so that the operator is told before it is made. */
final class Losses {
    private final LoadedPlugins plugins;
    private final VariantFolder variants;
    private final Provider<Matches> matches;

    @Inject
    Losses(LoadedPlugins plugins, VariantFolder variants, Provider<Matches> matches) {
        this.plugins = plugins;
        this.variants = variants;
        this.matches = matches;
    }

    /** Takes the plugins and the library as the change would leave them. */
    List<Text> of(PluginChange change, PluginSet trial, Library after) {
        return Stream.of(
                        failingPlugins(trial),
                        unplayableVariants(after),
                        replacedVariants(change, after),
                        strandedMatches(trial))
                .flatMap(losses -> losses)
                .toList();
    }

    /** One that the change itself removes or disables has no fault to report, and is no surprise. */
    private Stream<Text> failingPlugins(PluginSet trial) {
        return plugins.current().started().stream()
                .flatMap(plugin -> trial
                        .reportOn(plugin.id())
                        .flatMap(PluginSet.Report::reason)
                        .map(reason -> Text.of("plugins.loses-plugin", plugin.id(), reason))
                        .stream());
    }

    /** A variant is lost when something that it needs goes, and also when a plugin takes its id. */
    private Stream<Text> unplayableVariants(Library after) {
        Set<String> remaining = ownVariantsIn(after).map(Variant::id).collect(toSet());
        return ownVariantsIn(variants.library())
                .filter(variant -> !remaining.contains(variant.id()))
                .map(variant ->
                        Text.of("plugins.loses-variant", variant.proposal().name()));
    }

    private static Stream<Text> replacedVariants(PluginChange change, Library after) {
        return change.variants().stream()
                .filter(variant -> after.ownFile(variant.id()).isPresent())
                .map(variant -> Text.of("plugins.replaces-variant", variant.id()));
    }

    /** Replaying every unfinished match is slow, and needless while each running jar stays. */
    private Stream<Text> strandedMatches(PluginSet trial) {
        if (trial.startedJars().containsAll(plugins.current().startedJars())) {
            return Stream.empty();
        }
        return matches.get().strandedBy(trial.catalogue()).stream()
                .map(match -> Text.of(
                        "plugins.loses-match", match.id(), match.proposal().name()));
    }

    private static Stream<Variant> ownVariantsIn(Library library) {
        return library.variants().stream()
                .filter(variant -> library.ownFile(variant.id()).isPresent());
    }
}
