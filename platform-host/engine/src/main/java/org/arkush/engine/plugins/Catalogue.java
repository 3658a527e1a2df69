package org.arkush.engine.plugins;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Game;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.open.OpenGames;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.words.Messages;

/**
 * Everything that the loaded plugins bring.
 *
 * @param problems why each jar that is not in use was left out
 * @param disabled the ids of the plugins that are here but switched off
 */
public record Catalogue(
        List<Contribution> contributions,
        Map<String, InstalledGame> games,
        Map<String, InstalledRule> rules,
        Messages messages,
        List<Text> problems,
        Set<String> disabled) {
    public static final Catalogue EMPTY = new Catalogue(
            List.of(),
            Map.of(),
            Map.of(),
            Messages.beside(Catalogue.class, "/org/arkush/engine/messages")
                    .and(Messages.beside(Catalogue.class, "/org/arkush/engine/translations")),
            List.of(),
            Set.of());

    /** Adds a plugin, or refuses it whole if one of its ids is invalid, or belongs to a plugin that it cannot override. */
    public Catalogue with(Contribution added) {
        Set<String> usersOwn = Stream.concat(contributions.stream(), Stream.of(added))
                .filter(each -> !each.precedence().bundled())
                .flatMap(Contribution::ids)
                .collect(toSet());
        if (added.precedence().bundled()) {
            return plus(added.withoutOverridden(usersOwn));
        }
        Catalogue all = new Catalogue(List.of(), Map.of(), Map.of(), EMPTY.messages, problems, disabled);
        for (Contribution each : Immutables.plus(contributions, added)) {
            all = all.plus(each.withoutOverridden(usersOwn));
        }
        return all;
    }

    private Catalogue plus(Contribution added) {
        Map<String, InstalledGame> allGames = new TreeMap<>(games);
        Map<String, InstalledRule> allRules = new TreeMap<>(rules);
        UnaryOperator<String> claim = id -> {
            Ids.require(id);
            if (allGames.containsKey(id) || allRules.containsKey(id)) {
                throw new Refusal("plugin.id-taken", id);
            }
            return id;
        };
        added.extensions(Game.class)
                .forEach(game -> allGames.put(claim.apply(game.info().id()), InstalledGame.of(added.plugin(), game)));
        added.extensions(HouseRule.class)
                .forEach(rule -> allRules.put(
                        claim.apply(rule.info().id()), new InstalledRule(added.plugin(), rule.info(), rule)));
        return new Catalogue(
                Immutables.plus(contributions, added),
                Collections.unmodifiableMap(allGames),
                Collections.unmodifiableMap(allRules),
                messages.and(added.messages()),
                problems,
                disabled);
    }

    Catalogue withProblem(Text problem) {
        return new Catalogue(contributions, games, rules, messages, Immutables.plus(problems, problem), disabled);
    }

    Catalogue withDisabled(Set<String> ids) {
        return new Catalogue(contributions, games, rules, messages, problems, Set.copyOf(ids));
    }

    /** Tells the user to install or to enable the plugins that are {@link #lacking}. */
    public Text howToGet(List<PluginId> lacking) {
        List<String> switchedOff =
                lacking.stream().map(PluginId::id).filter(disabled::contains).toList();
        return switchedOff.isEmpty() ? Text.of("plugin.install", lacking) : Text.of("plugin.enable", switchedOff);
    }

    /** Returns the game with this id, which must be installed. */
    public InstalledGame game(String id) {
        return Objects.requireNonNull(games.get(id), id);
    }

    public Precedence precedenceOf(PluginId plugin) {
        return contributions.stream()
                .filter(each -> each.plugin().equals(plugin))
                .map(Contribution::precedence)
                .findFirst()
                .orElse(Precedence.INSTALLED);
    }

    public boolean isBundled(String pluginId) {
        return contributions.stream()
                .anyMatch(each ->
                        each.plugin().id().equals(pluginId) && each.precedence().bundled());
    }

    public List<InstalledRule> rulesFor(String game) {
        InstalledGame installed = games.get(game);
        return rules.values().stream()
                .filter(rule -> installed != null && rule.fits(installed))
                .toList();
    }

    /** The ids of the games that a rule is for. A game that it names is listed even if it is not installed. */
    public List<String> gamesFor(RuleInfo rule) {
        return rule.game().equals(OpenGames.ANY)
                ? games.values().stream()
                        .filter(InstalledGame::isOpen)
                        .map(InstalledGame::id)
                        .toList()
                : List.of(rule.game());
    }

    /** The bots for this level, the preferred one last: the game's own, and then the other plugins' in their order. */
    public List<Bot<Object>> botsFor(String game, Bot.Level level) {
        return botsIn(contributions.stream().sorted(comparing(each -> lacksGame(game, each))), game, level);
    }

    /** The bots for this level from the game's own plugin. */
    public List<Bot<Object>> ownBotsFor(String game, Bot.Level level) {
        return botsIn(contributions.stream().filter(each -> !lacksGame(game, each)), game, level);
    }

    @SuppressWarnings("unchecked") // A bot names its game, and gets only that game's views.
    private static List<Bot<Object>> botsIn(Stream<Contribution> among, String game, Bot.Level level) {
        return among.flatMap(contribution -> contribution.extensions(Bot.class))
                .map(bot -> (Bot<Object>) bot)
                .filter(bot -> bot.game().equals(game) && bot.levels().contains(level))
                .toList();
    }

    private static boolean lacksGame(String game, Contribution contribution) {
        return contribution.games().noneMatch(info -> info.id().equals(game));
    }

    /** Returns the needed plugins that are not loaded, or are loaded in an older version. */
    public List<PluginId> lacking(Collection<PluginId> needed) {
        return needed.stream()
                .filter(need -> contributions.stream()
                        .map(Contribution::plugin)
                        .noneMatch(plugin -> plugin.id().equals(need.id()) && plugin.isAtLeast(need.version())))
                .toList();
    }
}
