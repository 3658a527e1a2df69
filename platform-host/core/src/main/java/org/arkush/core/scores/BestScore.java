package org.arkush.core.scores;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.AssistOptions;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Words;

/**
 * Somebody's best score alone and unassisted, in one game with one set of rules and options.
 *
 * @param played how many such matches they have finished
 */
public record BestScore(Rival who, Proposal proposal, Status.Score score, int played) {
    /** Scores can be compared even if these settings differ. */
    private static final Set<String> IGNORED_SETTINGS =
            Set.of(Setting.FIRST, AssistOptions.TAKEBACKS.key(), AssistOptions.HINTS.key());

    /** A key that is equal for two matches exactly when their scores can be compared. */
    static Proposal contestOf(Proposal match) {
        return new Proposal(
                match.game(),
                match.rules(),
                Maps.filterKeys(match.settings(), key -> !IGNORED_SETTINGS.contains(key)),
                match.title());
    }

    BestScore plus(BestScore other) {
        return new BestScore(who, proposal, other.score.beats(score) ? other.score : score, played + other.played);
    }

    /** The game, with its house rules, its choices and whatever else is not as usual. */
    public String name(Catalogue catalogue, Words words) {
        try {
            Setup setup = Setup.ofSaved(proposal, catalogue);
            List<Text> parts = new ArrayList<>(List.of(proposal.name()));
            setup.rules().forEach(rule -> parts.add(rule.name()));
            for (Setting<?> setting : setup.settings()) {
                if (IGNORED_SETTINGS.contains(setting.key()) || setting.key().equals(Setting.PLAYERS)) {
                    continue;
                }
                String value = valueOf(setting);
                if (setting.option().type().named().contains(value)
                        && setup.extras().isEmpty()) {
                    parts.add(setting.inWords(value, words));
                } else if (!value.equals(setting.standard())) {
                    parts.add(withItsName(setting, words));
                }
            }
            setup.extras().stream()
                    .filter(setting -> !(setting.option().type() instanceof OptionType.Drawn))
                    .forEach(setting -> parts.add(extraInWords(setting, words)));
            return String.join(" · ", parts.stream().map(words::say).distinct().toList());
        } catch (Refusal pluginIsGone) {
            return Title.of(proposal).nameIn(words);
        }
    }

    /** A piece's name is shown, but not the code of a formula or a shape. */
    private Text extraInWords(Setting<?> setting, Words words) {
        String key = CustomTexts.stemOf(setting.key());
        OptionType<?> type = setting.option().type();
        if (key.endsWith(".name")) {
            return CustomTexts.in(proposal.settings(), key).asText();
        }
        return (type instanceof OptionType.Word && type.named().isEmpty()) || type instanceof OptionType.Cells
                ? Text.of("scores.own-rules")
                : withItsName(setting, words);
    }

    private Text withItsName(Setting<?> setting, Words words) {
        return Text.of("scores.option", setting.name(), setting.inWords(valueOf(setting), words));
    }

    private String valueOf(Setting<?> setting) {
        return proposal.settings().getOrDefault(setting.key(), setting.standard());
    }
}
