package org.arkush.core.scores;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Courtesies;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;

/**
 * Somebody's best score alone, in one game with one set of rules and options.
 *
 * @param played how many such matches they have finished
 */
public record Best(Rival who, Proposal proposal, Status.Score score, int played) {
    /** These do not make it another contest. */
    private static final Set<String> ASIDE =
            Set.of(Setting.FIRST, Setting.PLAYERS, Courtesies.TAKEBACKS.key(), Courtesies.HINTS.key());

    /** The same for two whose scores can be compared. */
    Object contest() {
        return List.of(who.key(), new Proposal(proposal.game(), proposal.rules(), telling(), new Phrase(Map.of())));
    }

    Best plus(Best other) {
        Best better = other.score.beats(score) ? other : this;
        return new Best(who, better.proposal, better.score, played + other.played);
    }

    /** The game, with its house rules, its choices and whatever else is not as usual. */
    public String name(Catalogue catalogue, Words words) {
        try {
            Setup setup = Setup.of(proposal, catalogue);
            List<Text> parts = new ArrayList<>(List.of(proposal.name()));
            setup.rules().forEach(rule -> parts.add(rule.name()));
            for (Setting<?> setting : setup.settings()) {
                String value = telling().getOrDefault(setting.key(), setting.standard());
                if (!ASIDE.contains(setting.key())
                        && !setting.option().type().named().isEmpty()
                        && setup.extras().isEmpty()) {
                    parts.add(setting.inWords(value));
                } else if (!value.equals(setting.standard())) {
                    parts.add(Text.of("scores.option", setting.name(), setting.inWords(value)));
                }
            }
            setup.extras().stream()
                    .filter(setting -> !(setting.option().type() instanceof OptionType.Drawn))
                    .forEach(setting -> parts.add(setting.inWords(telling().getOrDefault(setting.key(), ""))));
            return String.join(" · ", parts.stream().map(words::say).distinct().toList());
        } catch (Refusal pluginIsGone) {
            return Scorebook.nameOf(proposal.game(), words);
        }
    }

    private Map<String, String> telling() {
        return Maps.filterKeys(proposal.settings(), key -> !ASIDE.contains(key));
    }
}
