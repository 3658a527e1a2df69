package org.arkush.core.installing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * A plugin, or one of the user's variant files, as the list and the page show it.
 *
 * @param kind {@code plugin} or {@code variant}
 * @param state {@code started}, {@code disabled} or {@code failed}
 * @param reason why it failed, or was switched off
 * @param trust {@code bundled}, {@code contained} or {@code full}; a variant file has no code, and counts as contained
 * @param lacksRights whether it failed only for want of full rights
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
        String trust,
        boolean lacksRights,
        List<String> adds,
        List<String> needs) {
    /** Lists every plugin and variant file. A bundled jar that an installed update overrides is left out. */
    public static List<PluginListing> all(PluginSet plugins, PluginFolder folder, Library library, Words words) {
        Stream<PluginListing> jars = plugins.reports().stream()
                .filter(report -> report.state() != PluginSet.State.SUPERSEDED || !folder.isBundled(report.file()))
                .map(report -> of(report, folder.isBundled(report.file()), library, words));
        return Stream.concat(jars, folder.variantFiles().stream().map(file -> of(file, library, words)))
                .toList();
    }

    /** A file with no usable id is listed under its file name, so that it can still be removed. */
    private static PluginListing of(Path file, Library library, Words words) {
        String id = VariantFile.stemOf(file.toString());
        try {
            TextFile text = TextFile.read(file, VariantFile.MOST_BYTES);
            String claimed = VariantFile.read(text).id();
            if (library.ownFile(claimed).filter(file::equals).isEmpty()) {
                throw text.faultAt(1, Text.of("variant.id-taken", claimed));
            }
            id = claimed;
            Variant variant = library.variant(id);
            String name = words.say(variant.proposal().name());
            return ofVariant(
                    id, variant.version(), name, variant.credits().author(), words.say(variant.description()), null);
        } catch (Refusal refusal) {
            return ofVariant(id, "", id, "", "", words.say(refusal.reason()));
        }
    }

    private static PluginListing ofVariant(
            String id, String version, String name, String author, String description, @Nullable String fault) {
        String state = fault == null ? "started" : "failed";
        return new PluginListing(
                id,
                "variant",
                version,
                state,
                fault,
                name,
                author,
                description,
                false,
                "contained",
                false,
                List.of(),
                List.of());
    }

    private static PluginListing of(PluginSet.Report report, boolean bundled, Library library, Words words) {
        Optional<PluginJar> jar = report.jar();
        boolean started = report.state() == PluginSet.State.STARTED;
        return new PluginListing(
                report.id(),
                "plugin",
                jar.map(known -> known.plugin().version()).orElse(""),
                started ? "started" : report.state() == PluginSet.State.DISABLED ? "disabled" : "failed",
                report.reason().map(words::say).orElse(null),
                jar.map(known -> words.say(known.name())).orElse(report.id()),
                jar.map(PluginJar::author).orElse(""),
                jar.map(known -> words.say(known.description())).orElse(""),
                bundled,
                report.trust().keyword(),
                !started && report.needs().isPresent(),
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
