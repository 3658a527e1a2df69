package org.arkush.core.library;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.arkush.api.options.Option;
import org.arkush.core.work.Allowance;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * The form for setting up a match: the options, the house rules that fit the game, and the resulting rules in words.
 *
 * @param explanation the rules in plain words; empty while there is a refusal
 * @param refusal why it cannot be played as it stands
 * @param fault the field that causes the refusal, if a single one does
 * @param settings all that the proposal sets, as it was given
 */
public record SetupForm(
        List<OptionField> options,
        List<RuleField> rules,
        int seats,
        List<String> explanation,
        @Nullable String refusal,
        @Nullable Fault fault,
        Handicaps handicaps,
        Map<String, String> settings) {
    /** What is wrong with the value under one key. */
    public record Fault(String key, String cause) {}

    /**
     * A house rule that may be ticked.
     *
     * @param obstacle why it cannot be added to those that are ticked
     */
    public record RuleField(
            String id,
            String name,
            String description,
            boolean on,
            List<OptionField> options,
            @Nullable String obstacle) {}

    public static SetupForm of(Proposal proposal, Catalogue catalogue, Words words) {
        return of(proposal, catalogue, words, Allowance.UNLIMITED);
    }

    /** Checking every house rule for conflicts is costly, so it stops when the allowance is spent. */
    public static SetupForm of(Proposal proposal, Catalogue catalogue, Words words, Allowance allowance) {
        GameInfo game = requireNonNull(catalogue.games().get(proposal.game())).info();
        Optional<Setup> setup = Optional.empty();
        String refusal = null;
        Fault fault = null;
        try {
            setup = Optional.of(Setup.of(proposal, catalogue));
        } catch (BadValue bad) {
            refusal = words.say(FormErrors.of(bad, proposal, catalogue));
            fault = new Fault(bad.key(), words.say(bad.fault()));
        } catch (Refusal refused) {
            refusal = words.say(FormErrors.withoutIds(refused.reason()));
        }
        Proposal shown = setup.map(Setup::agreed).orElse(proposal);
        int seats = seatsOf(shown, game);
        boolean playable = setup.isPresent();
        List<RuleField> rules = catalogue.rulesFor(game.id()).stream()
                .map(rule -> new RuleField(
                        rule.id(),
                        words.say(rule.name()),
                        words.say(Setup.about(rule.info(), shown)),
                        shown.rules().contains(rule.id()),
                        fields(Setting.of(rule.info()), Map.of(), shown, words),
                        playable && !allowance.isSpent()
                                ? obstacleTo(rule, proposal, catalogue)
                                        .map(words::say)
                                        .orElse(null)
                                : null))
                .toList();
        return new SetupForm(
                fields(Setting.of(game), setup.map(SetupForm::unusedIn).orElse(Map.of()), shown, words),
                rules,
                seats,
                setup.map(Setup::explain).orElse(List.of()).stream()
                        .map(words::say)
                        .toList(),
                refusal,
                fault,
                Handicaps.of(proposal, setup, seats, catalogue, words),
                proposal.settings());
    }

    /** The settings of the game and of the proposal's house rules. */
    static List<Setting<?>> declaredFor(Proposal proposal, Catalogue catalogue) {
        Stream<Setting<?>> ofRules = catalogue.rulesFor(proposal.game()).stream()
                .filter(rule -> proposal.rules().contains(rule.id()))
                .flatMap(rule -> Setting.of(rule.info()).stream());
        return Stream.concat(
                        Setting.of(requireNonNull(catalogue.games().get(proposal.game()))
                                        .info())
                                .stream(),
                        ofRules)
                .toList();
    }

    /** The number of seats that is asked for, even while the proposal is refused for another reason. */
    private static int seatsOf(Proposal proposal, GameInfo game) {
        return Setting.of(game).stream()
                .filter(setting -> setting.key().equals(Setting.PLAYERS))
                .findFirst()
                .map(players -> Integer.parseInt(players.valueIn(proposal).toString()))
                .orElse(game.usualSeats());
    }

    private static Map<Option<?>, Text> unusedIn(Setup setup) {
        return PluginFault.guard(
                setup.game().plugin(), () -> Map.copyOf(setup.game().game().unusedOptions(setup)));
    }

    private static List<OptionField> fields(
            List<Setting<?>> settings, Map<Option<?>, Text> unused, Proposal proposal, Words words) {
        return settings.stream()
                .filter(setting -> CustomPieces.of(setting).isEmpty())
                .map(setting -> {
                    OptionField field = OptionField.of(setting, proposal, words);
                    Text reason = unused.get(setting.option());
                    return reason == null ? field : field.unusedBecause(words.say(reason));
                })
                .toList();
    }

    private static Optional<Text> obstacleTo(InstalledRule rule, Proposal proposal, Catalogue catalogue) {
        try {
            Setup.of(proposal.with(List.of(rule.id()), Map.of()), catalogue);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.reason());
        }
    }
}
