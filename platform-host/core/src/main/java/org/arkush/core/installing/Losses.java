package org.arkush.core.installing;

import static java.util.stream.Collectors.toSet;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;

/** Finds what works now and would not after a change, so that the operator is told before it is made. */
final class Losses {
    private static final int MOST_NAMED = 10;

    private final LoadedPlugins plugins;
    private final MatchStore store;
    private final Clock clock;
    private final VariantFolder variants;
    private final Provider<Matches> matches;

    @Inject
    Losses(LoadedPlugins plugins, VariantFolder variants, Provider<Matches> matches, MatchStore store, Clock clock) {
        this.plugins = plugins;
        this.variants = variants;
        this.matches = matches;
        this.store = store;
        this.clock = clock;
    }

    /** Takes the plugins and the library as the change would leave them. */
    List<Text> of(PluginChange change, PluginSet trial, Library after) {
        return Stream.of(
                        failingPlugins(trial),
                        unplayableVariants(change, after),
                        replacedVariants(change, after),
                        strandedMatches(trial),
                        finishedMatches(trial))
                .flatMap(losses -> losses)
                .toList();
    }

    /** One that the change itself removes or disables has no fault to report, and is no surprise. */
    private Stream<Text> failingPlugins(PluginSet trial) {
        return plugins.current().started().stream()
                .flatMap(plugin -> trial
                        .reportOn(plugin.id())
                        .flatMap(PluginSet.Report::reason)
                        .map(reason -> Text.of("plugins.loses-plugin", nameOf(plugin), reason))
                        .stream());
    }

    /** A variant is lost when something that it needs goes, and also when a plugin takes its id. */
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

    /** Replaying every unfinished match is slow, and needless while each running jar stays. */
    private Stream<Text> strandedMatches(PluginSet trial) {
        if (trial.startedJars().containsAll(plugins.current().startedJars())) {
            return Stream.empty();
        }
        List<MatchSummary> stranded = matches.get().strandedBy(trial.catalogue());
        Stream<Text> rest = stranded.size() > MOST_NAMED
                ? Stream.of(Text.of("plugins.loses-more-matches", stranded.size() - MOST_NAMED))
                : Stream.empty();
        return Stream.concat(stranded.stream().limit(MOST_NAMED).map(this::named), rest);
    }

    private Text named(MatchSummary match) {
        Seating seating = Seating.of(match.header(), match.participants(), Person.OPERATOR);
        return Text.of(
                "plugins.loses-match",
                match.header().proposal().name(),
                seating.seats().stream().map(seating::nameOf).toList(),
                LocalDate.ofInstant(match.changedAt(), clock.getZone()).toString(),
                match.header().id());
    }

    private Stream<Text> finishedMatches(PluginSet trial) {
        return plugins.current().started().stream()
                .filter(plugin -> trial.started().stream()
                        .noneMatch(staying -> staying.id().equals(plugin.id())))
                .flatMap(plugin -> IntStream.of(store.countFinishedWith(plugin.id()))
                        .filter(count -> count > 0)
                        .mapToObj(count -> Text.of("plugins.loses-finished", count, nameOf(plugin))));
    }

    private Text nameOf(PluginId running) {
        return plugins.current()
                .reportOn(running.id())
                .flatMap(PluginSet.Report::jar)
                .map(jar -> jar.name().asText())
                .orElse(Text.verbatim(running.id()));
    }

    private static Stream<Variant> ownVariantsIn(Library library) {
        return library.variants().stream()
                .filter(variant -> library.ownFile(variant.id()).isPresent());
    }
}
