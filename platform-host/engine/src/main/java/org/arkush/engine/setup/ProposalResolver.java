package org.arkush.engine.setup;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.words.Spelling;

/** Finds what a proposal names among the installed games, rules and options. */
public final class ProposalResolver {
    private static final int MOST_SETTINGS = 400;

    private final Proposal proposal;
    private final Catalogue catalogue;
    private final InstalledGame game;
    private final List<InstalledRule> rules;
    private final FormulaSettings formulas;
    private final ClockOptions clocks;

    public ProposalResolver(Proposal proposal, Catalogue catalogue) {
        this.catalogue = catalogue;
        this.game = Spelling.lookUp("setup.unknown-game", proposal.game(), catalogue.games());
        this.clocks = ClockOptions.of(game.info());
        this.proposal = clocks.withoutDefaults(proposal);
        this.rules = proposal.rules().stream().map(this::rule).toList();
        this.formulas = new FormulaSettings(game, catalogue.messages());
    }

    static List<Setting<?>> settingsOf(InstalledGame game, List<InstalledRule> rules) {
        return Stream.concat(
                        Setting.forRules(game.info()).stream(),
                        rules.stream().flatMap(rule -> Setting.of(rule.info()).stream()))
                .toList();
    }

    InstalledGame game() {
        return game;
    }

    /** Returns the rules in the order of their ids. */
    List<InstalledRule> rules() {
        return rules;
    }

    /** Returns the settings that every match of this game and these rules has. */
    List<Setting<?>> settings() {
        return settingsOf(game, rules).stream()
                .filter(setting -> CustomPieces.of(setting).isEmpty())
                .toList();
    }

    /**
     * Returns the settings that exist only when set: seats' own values, pieces, formulas and clocks, sorted by key.
     */
    public List<Setting<?>> extras() {
        if (proposal.settings().size() > MOST_SETTINGS) {
            throw new Refusal("setup.too-many-options", MOST_SETTINGS);
        }
        Set<String> usual = settings().stream().map(Setting::key).collect(toSet());
        return proposal.settings().keySet().stream()
                .filter(not(usual::contains))
                .sorted()
                .<Setting<?>>map(this::setting)
                .toList();
    }

    FormulaSettings formulas() {
        return formulas;
    }

    /** The setting with this key, or a refusal. */
    public Setting<?> setting(String key) {
        Optional<Seat> seat = Setting.seatOf(key);
        return shared(key)
                .or(() -> seat.map(own -> {
                    Setting<?> setting = shared(Setting.shared(key))
                            .or(() -> Optional.of(HeadStarts.SETTING)
                                    .filter(start -> start.key().equals(Setting.shared(key))))
                            .orElseThrow(() -> unknownOption(Setting.shared(key)));
                    if (!setting.ofEachSeat()) {
                        throw new BadValue(key, Text.of("setup.same-for-all"));
                    }
                    return setting.of(own);
                }))
                .orElseThrow(() -> unknownOption(key));
    }

    /** Returns every option's value as normalised text, with defaults for those that the proposal leaves out. */
    public Map<String, String> everyValue() {
        Map<String, String> values = new LinkedHashMap<>();
        for (Setting<?> setting : Immutables.joined(settings(), extras())) {
            values.put(
                    setting.key(),
                    setting.normalise(proposal.settings().getOrDefault(setting.key(), setting.standard())));
        }
        return values;
    }

    Proposal spelledOut() {
        return proposal.with(List.of(), everyValue());
    }

    private Optional<Setting<?>> shared(String key) {
        List<Setting<?>> declared = settingsOf(game, rules);
        return Stream.concat(declared.stream(), clocks.settings().stream())
                .filter(setting -> setting.key().equals(key))
                .findFirst()
                .or(() -> CustomPieces.among(declared)
                        .flatMap(pieces -> pieces.find(key, proposal.settings()).stream())
                        .findFirst())
                .or(() -> formulas.find(key));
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

    /** Suggests keys for one whose first part is mistyped, keeping the rest of it. */
    private Stream<String> withFirstPartCorrected(String key) {
        String[] halves = key.split("\\.", 2);
        Stream<String> ofPieces = CustomPieces.among(settingsOf(game, rules))
                .map(pieces -> pieces.table().key());
        return Stream.concat(ofPieces, FormulaSettings.tables())
                .filter(table -> halves.length > 1 && Spelling.isNear(halves[0], table))
                .map(table -> table + "." + halves[1]);
    }

    private Refusal unknownOption(String key) {
        List<String> known = Streams.concat(
                        settingsOf(game, rules).stream().map(Setting::key),
                        clocks.settings().stream().map(Setting::key),
                        Stream.of(HeadStarts.SETTING.of(Seat.ONE).key()),
                        withFirstPartCorrected(key))
                .toList();
        return catalogue.rulesFor(game.id()).stream()
                .filter(rule -> !rules.contains(rule) && key.startsWith(rule.id() + "."))
                .findFirst()
                .map(rule -> new Refusal("setup.rule-not-in-force", key, rule.id()))
                .orElseGet(() -> Spelling.unknown("setup.unknown-option", key, known));
    }
}
