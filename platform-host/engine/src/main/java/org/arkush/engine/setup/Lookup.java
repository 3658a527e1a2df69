package org.arkush.engine.setup;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.words.Spelling;

/** Finds what a proposal names among the installed games, rules and options. */
final class Lookup {
    private final Proposal proposal;
    private final Catalogue catalogue;
    private final InstalledGame game;
    private final List<InstalledRule> rules;

    Lookup(Proposal proposal, Catalogue catalogue) {
        this.proposal = proposal;
        this.catalogue = catalogue;
        this.game = Optional.ofNullable(catalogue.games().get(proposal.game()))
                .orElseThrow(() -> Spelling.unknown(
                        "setup.unknown-game", proposal.game(), catalogue.games().keySet()));
        this.rules = proposal.rules().stream().map(this::rule).toList();
    }

    static List<Setting<?>> settingsOf(InstalledGame game, List<InstalledRule> rules) {
        return Stream.concat(
                        Setting.of(game.info()).stream(),
                        rules.stream().flatMap(rule -> Setting.of(rule.info()).stream()))
                .toList();
    }

    InstalledGame game() {
        return game;
    }

    /** In the order of their ids. */
    List<InstalledRule> rules() {
        return rules;
    }

    List<Setting<?>> settings() {
        return settingsOf(game, rules);
    }

    /** Every option's value in its one text form, with defaults for those that the proposal leaves out. */
    Map<String, String> everyValue() {
        List<String> keys = settings().stream().map(Setting::key).toList();
        proposal.settings().keySet().stream()
                .filter(key -> !keys.contains(key))
                .findFirst()
                .ifPresent(key -> {
                    throw unknownOption(key, keys);
                });
        Map<String, String> values = new LinkedHashMap<>();
        for (Setting<?> setting : settings()) {
            values.put(
                    setting.key(),
                    setting.normalise(proposal.settings().getOrDefault(setting.key(), setting.standard())));
        }
        return values;
    }

    private InstalledRule rule(String id) {
        InstalledRule rule = catalogue.rules().get(id);
        if (rule == null) {
            throw Spelling.unknown(
                    "setup.unknown-rule",
                    id,
                    catalogue.rulesFor(game.id()).stream()
                            .map(InstalledRule::id)
                            .toList());
        }
        if (!rule.fits(game)) {
            throw new Refusal("setup.other-game", rule.name(), game.name());
        }
        for (String needed : rule.info().needs()) {
            if (!proposal.rules().contains(needed)) {
                throw new Refusal("setup.needs-rule", rule.name(), nameOf(needed));
            }
        }
        for (String other : rule.info().conflicts()) {
            if (proposal.rules().contains(other)) {
                throw new Refusal("setup.conflict", rule.name(), nameOf(other));
            }
        }
        return rule;
    }

    private Text nameOf(String rule) {
        return Optional.ofNullable(catalogue.rules().get(rule))
                .map(InstalledRule::name)
                .orElse(Text.verbatim(rule));
    }

    private Refusal unknownOption(String key, List<String> known) {
        return catalogue.rulesFor(game.id()).stream()
                .filter(rule -> !rules.contains(rule) && key.startsWith(rule.id() + "."))
                .findFirst()
                .map(rule -> new Refusal("setup.rule-not-in-force", key, rule.id()))
                .orElseGet(() -> Spelling.unknown("setup.unknown-option", key, known));
    }
}
