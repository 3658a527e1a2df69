package org.arkush.core.installing;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;

/** Finds what works now and would not after a change, so that the operator is told before it is made. */
final class LossFinder {
    private final LoadedPlugins plugins;
    private final VariantFolder variants;
    private final AffectedMatches matches;

    @Inject
    LossFinder(LoadedPlugins plugins, VariantFolder variants, AffectedMatches matches) {
        this.plugins = plugins;
        this.variants = variants;
        this.matches = matches;
    }

    /** The losses, given the plugins and the library as they would be after the change. */
    List<Text> of(PluginChange change, PluginSet trial, Library after) {
        return Streams.concat(
                        failingPlugins(trial),
                        unplayableVariants(change, after),
                        replacedVariants(change, after),
                        matches.warningsFor(change, trial))
                .toList();
    }

    /**
     * The plugins that would fail. One that the change itself removes or disables has no failure, and is not listed.
     */
    private Stream<Text> failingPlugins(PluginSet trial) {
        return plugins.current().started().stream()
                .flatMap(plugin -> trial
                        .reportOn(plugin.id())
                        .flatMap(PluginSet.Report::reason)
                        .map(reason -> Text.of(
                                "plugins.loses-plugin", plugins.current().nameOf(plugin.id()), reason))
                        .stream());
    }

    /** A variant is lost when something that it needs is removed, and also when a plugin takes its id. */
    private Stream<Text> unplayableVariants(PluginChange change, Library after) {
        Set<String> remaining = ownVariantsIn(after).map(Variant::id).collect(toSet());
        return ownVariantsIn(variants.library())
                .filter(variant -> !remaining.contains(variant.id()))
                .filter(variant -> variants.library()
                        .ownFile(variant.id())
                        .filter(change.removed().variants()::contains)
                        .isEmpty())
                .map(variant ->
                        Text.of("plugins.loses-variant", variant.proposal().name()));
    }

    private static Stream<Text> replacedVariants(PluginChange change, Library after) {
        return change.variants().stream()
                .filter(variant -> after.ownFile(variant.id()).isPresent())
                .map(variant -> Text.of(
                        "plugins.replaces-variant",
                        ownVariantsIn(after)
                                .filter(old -> old.id().equals(variant.id()))
                                .map(old -> old.proposal().name())
                                .findFirst()
                                .orElse(variant.name().asText())));
    }

    private static Stream<Variant> ownVariantsIn(Library library) {
        return library.variants().stream()
                .filter(variant -> library.ownFile(variant.id()).isPresent());
    }
}
