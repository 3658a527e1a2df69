package org.arkush.core.plugins;

import static java.util.function.Predicate.not;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Game;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;

/** Finds which of a catalogue's jars a match uses. The results are SHA-256 hashes by plugin id, with no bundled jar. */
public record UsedJars(Setup setup, Catalogue catalogue, StartedJars started) {
    /** The jars of the game and the house rules, with what they depend on. */
    public Map<String, String> forRules() {
        return started.hashesFor(rulePlugins());
    }

    /**
     * The jars {@link #forRules}, with those of the bots in these seats and of add-ons such as a word game's language.
     */
    public Map<String, String> forMatch(List<Player> players) {
        if (started.hashes().isEmpty()) {
            return Map.of();
        }
        Stream<String> others = Stream.concat(botPlugins(players), addOnsInUse().stream())
                .map(contribution -> contribution.plugin().id());
        return started.hashesFor(Immutables.joined(rulePlugins(), others.toList()));
    }

    private List<String> rulePlugins() {
        return setup.plugins().stream().map(PluginId::id).toList();
    }

    private Stream<Contribution> botPlugins(List<Player> players) {
        List<Bot<Object>> bots = players.stream()
                .flatMap(player -> player.bot().stream())
                .flatMap(level -> setup.botFor(level).stream())
                .toList();
        return catalogue.contributions().stream().filter(each -> !Collections.disjoint(each.extensions(), bots));
    }

    /**
     * The installed add-ons that the match uses. An add-on extends a library, as a language does. A game is given all
     * of them, so this tests by leaving them out. If the set-up fails without any, the game chooses among them, and
     * uses those that it fails without. Otherwise it might use any of them later.
     */
    private List<Contribution> addOnsInUse() {
        Set<String> inUse = started.withDependencies(rulePlugins());
        List<Contribution> addOns = catalogue.contributions().stream()
                .filter(UsedJars::isAddOn)
                .filter(each -> inUse.contains(each.plugin().id())
                        || !Collections.disjoint(
                                started.dependenciesOf(each.plugin().id()), inUse))
                .toList();
        List<Contribution> installed = Immutables.only(
                addOns, each -> started.hashes().containsKey(each.plugin().id()));
        return installed.isEmpty() || setsUpWithout(addOns)
                ? installed
                : Immutables.only(installed, each -> !setsUpWithout(List.of(each)));
    }

    private static boolean isAddOn(Contribution plugin) {
        return plugin.extensions().stream()
                .anyMatch(each -> !(each instanceof Game || each instanceof HouseRule || each instanceof Bot));
    }

    private boolean setsUpWithout(List<Contribution> addOns) {
        try {
            Setup.of(
                    setup.agreed(),
                    new Catalogue(
                            Immutables.only(catalogue.contributions(), not(addOns::contains)),
                            catalogue.games(),
                            catalogue.rules(),
                            catalogue.messages(),
                            catalogue.problems(),
                            catalogue.disabled()));
            return true;
        } catch (Refusal needed) {
            return false;
        }
    }
}
