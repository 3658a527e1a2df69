package org.arkush.core.installing;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Text;
import org.arkush.core.matches.MatchPlugins;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.PluginUse;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginSet;

/**
 * Lists what a change of plugins would do to the saved matches. Disabling a plugin closes its matches. After any other
 * change they go on with the kept copies of their jars.
 */
final class AffectedMatches {
    private static final int MOST_LINES = 10;

    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final MatchPlugins matchPlugins;
    private final NeededJars needed;
    private final MatchStore store;
    private final Clock clock;

    @Inject
    AffectedMatches(
            LoadedPlugins plugins,
            PluginFolder folder,
            MatchPlugins matchPlugins,
            NeededJars needed,
            MatchStore store,
            Clock clock) {
        this.plugins = plugins;
        this.folder = folder;
        this.matchPlugins = matchPlugins;
        this.needed = needed;
        this.store = store;
        this.clock = clock;
    }

    /**
     * Replaying every unfinished match is slow, so it is skipped when every running jar stays and nothing is disabled.
     */
    Stream<Text> warningsFor(PluginChange change, PluginSet trial) {
        Set<String> switchedOff = Sets.difference(change.disabled(), folder.disabled());
        PluginSet now = plugins.current();
        if (switchedOff.isEmpty() && trial.startedJars().containsAll(now.startedJars())) {
            return Stream.empty();
        }
        List<MatchSummary> leftBehind = store.unfinished().stream()
                .filter(match -> !matchPlugins.follows(trial.catalogue(), match))
                .toList();
        Predicate<MatchSummary> closes = match -> needsAny(match.header().playedWith(), switchedOff);
        Multiset<PluginUse> uses = store.pluginUses();
        Stream<MatchSummary> staying = leftBehind.stream()
                .filter(match -> !closes.test(match) && matchPlugins.follows(now.catalogue(), match));
        Stream<String> removed = now.started().stream()
                .map(PluginId::id)
                .filter(id -> trial.reportOn(id).isEmpty());
        return Streams.concat(
                lineForEach("plugins.loses-match", leftBehind.stream().filter(closes)),
                lineForEach("plugins.match-stays", staying),
                switchedOff.stream()
                        .flatMap(id -> lineWithCount(
                                "plugins.loses-finished",
                                id,
                                uses,
                                use -> use.finished() && needsAny(use.playedWith(), Set.of(id)))),
                removed.flatMap(id -> lineWithCount(
                        "plugins.stays-for-matches",
                        id,
                        uses,
                        use -> keptFor(use.playedWith()).anyMatch(id::equals))));
    }

    /** One line with the number of matches that pass the test, or no line if none does. */
    private Stream<Text> lineWithCount(String key, String plugin, Multiset<PluginUse> uses, Predicate<PluginUse> test) {
        int count = Multisets.filter(uses, test::test).size();
        return count == 0
                ? Stream.empty()
                : Stream.of(Text.of(key, count, plugins.latest().nameOf(plugin)));
    }

    /**
     * Whether the match cannot open without one of these plugins. A bot's plugin does not count, since the game has its
     * own bot.
     */
    private boolean needsAny(PlayedWith played, Set<String> ids) {
        if (ids.isEmpty()) {
            return false;
        }
        Catalogue installed = plugins.latest().catalogue();
        List<String> own = Stream.concat(
                        played.plugins().stream().map(PluginId::id),
                        keptFor(played).filter(id -> !hasOnlyBots(id, installed)))
                .toList();
        return !Collections.disjoint(plugins.jarsOf(installed).withDependencies(own), ids);
    }

    private Stream<String> keptFor(PlayedWith played) {
        return needed.of(played).stream().flatMap(jars -> jars.keySet().stream());
    }

    private static boolean hasOnlyBots(String id, Catalogue catalogue) {
        return catalogue.contributions().stream()
                .filter(each ->
                        each.plugin().id().equals(id) && !each.extensions().isEmpty())
                .anyMatch(each -> each.extensions().stream().allMatch(Bot.class::isInstance));
    }

    private Stream<Text> lineForEach(String key, Stream<MatchSummary> matches) {
        List<MatchSummary> all = matches.toList();
        Stream<Text> rest = all.size() > MOST_LINES
                ? Stream.of(Text.of("plugins.loses-more-matches", all.size() - MOST_LINES))
                : Stream.empty();
        return Stream.concat(all.stream().limit(MOST_LINES).map(match -> lineAbout(match, key)), rest);
    }

    private Text lineAbout(MatchSummary match, String key) {
        Seating seating = Seating.of(match.header(), match.participants(), Person.OPERATOR);
        return Text.of(
                key,
                match.header().proposal().name(),
                seating.seats().stream().map(seating::nameOf).toList(),
                LocalDate.ofInstant(match.changedAt(), clock.getZone()).toString(),
                match.header().id());
    }
}
