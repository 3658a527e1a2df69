package org.arkush.app.plugins;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * A plugin, or one of the user's variant files, as the list and the page show it.
 *
 * @param kind {@code plugin} or {@code variant}
 * @param state {@code started}, {@code disabled} or {@code failed}
 * @param reason why it failed
 * @param adds the names of its games, variants and rules
 */
public record PluginListing(
        String id,
        String kind,
        String version,
        String state,
        @Nullable String reason,
        String name,
        String author,
        String description,
        boolean bundled,
        List<String> adds,
        List<String> needs) {
    /** A bundled jar under an installed one is left out, since that is how an update looks. */
    public static List<PluginListing> all(PluginSet plugins, PluginFolder folder, Library library, Words words) {
        Stream<PluginListing> jars = plugins.reports().stream()
                .filter(report -> report.state() != PluginSet.State.SUPERSEDED || !folder.isBundled(report.file()))
                .map(report -> of(report, folder.isBundled(report.file()), library, words));
        Stream<PluginListing> variants = library.variants().stream()
                .filter(variant -> library.ownFile(variant.id()).isPresent())
                .map(variant -> new PluginListing(
                        variant.id(),
                        "variant",
                        variant.version(),
                        "started",
                        null,
                        words.say(variant.proposal().name()),
                        variant.author(),
                        variant.description().in(words.language()),
                        false,
                        List.of(),
                        List.of()));
        return Stream.concat(jars, variants).toList();
    }

    private static PluginListing of(PluginSet.Report report, boolean bundled, Library library, Words words) {
        Optional<PluginJar> jar = report.jar();
        boolean started = report.state() == PluginSet.State.STARTED;
        return new PluginListing(
                report.id(),
                "plugin",
                jar.map(known -> known.plugin().version()).orElse(""),
                report.reason().isPresent() ? "failed" : started ? "started" : "disabled",
                report.reason().map(words::say).orElse(null),
                jar.map(PluginJar::name).orElse(report.id()),
                jar.map(PluginJar::author).orElse(""),
                jar.map(PluginJar::description).orElse(""),
                bundled,
                jar.filter(known -> started).stream()
                        .flatMap(known -> Playable.from(known.plugin(), library).stream())
                        .map(playable -> words.say(playable.name()))
                        .toList(),
                jar.stream()
                        .flatMap(known -> known.needs().stream())
                        .map(need -> need.versions().equals("*") ? need.id() : need.id() + " " + need.versions())
                        .toList());
    }
}
