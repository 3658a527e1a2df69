package org.arkush.engine.setup;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.api.rules.HostQuestions;
import org.arkush.engine.formulas.Formulas;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.words.Phrase;

/** A match's rules in plain sentences: the game's, the house rules', the formulas', and who has what of their own. */
final class RuleExplanations {
    private RuleExplanations() {}

    static List<Text> of(Setup setup) {
        List<Text> ofTheGame = ofTheGame(setup);
        List<Text> sentences = new ArrayList<>();
        ofTheGame.forEach(usual -> setup.ask(HostQuestions.SENTENCE, usual).ifPresent(sentences::add));
        setup.rules()
                .forEach(rule ->
                        sentences.add(Text.of("setup.rule", rule.name(), Setup.about(rule.info(), setup.agreed()))));
        setup.formulas().forEach(formula -> sentences.add(ofFormula(formula, setup)));
        ClockOptions clocks = ClockOptions.of(setup);
        setup.extras().stream()
                .filter(not(FormulaSettings::has))
                .filter(setting -> !clocks.has(setting.key()))
                .flatMap(setting -> unlessShown(setting, ofTheGame, setup).stream())
                .forEach(sentences::add);
        sentences.addAll(AssistOptions.inWords(setup));
        sentences.addAll(clocks.inWords(setup));
        if (setup.seats().size() > 1) {
            sentences.add(setup.chosenFirst()
                    .map(seat -> Text.of("setup.first", seat))
                    .orElse(Text.of("setup.first-by-lot")));
        }
        return List.copyOf(sentences);
    }

    private static List<Text> ofTheGame(Setup setup) {
        return new Assumptions(setup)
                .applyTo(PluginFault.guard(
                        setup.game().plugin(), () -> setup.game().game().explain(setup)));
    }

    /** Each formula for who wins, in its author's words if there are any. */
    static List<Text> ofWinningFormulas(Setup setup) {
        return setup.formulas().stream()
                .filter(formula -> formula.slot().isOutcome())
                .map(formula -> authorsSentence(formula, setup).orElse(quoted(formula)))
                .toList();
    }

    private static Text ofFormula(Formulas.Source formula, Setup setup) {
        return authorsSentence(formula, setup)
                .map(own -> Text.of("formula.explained", own, quoted(formula)))
                .orElse(quoted(formula));
    }

    private static Optional<Text> authorsSentence(Formulas.Source formula, Setup setup) {
        return Optional.of(CustomTexts.in(setup.agreed().settings(), FormulaSettings.sentenceKeyOf(formula.key())))
                .filter(not(Phrase::isEmpty))
                .map(Phrase::asText);
    }

    private static Text quoted(Formulas.Source formula) {
        return formula.seat()
                .map(seat -> Text.of("formula.of-seat", formula.slot().meaning(), formula.text(), seat))
                .orElse(Text.of("formula.of-all", formula.slot().meaning(), formula.text()));
    }

    /** Returns a sentence for a seat's own value that the game's explanation omits, so that no handicap is hidden. */
    private static Optional<Text> unlessShown(Setting<?> setting, List<Text> ofTheGame, Setup setup) {
        Map<String, String> texts = setup.agreed().settings();
        String value = requireNonNull(texts.get(setting.key()));
        return Setting.seatOf(setting.key())
                .filter(seat -> !value.equals(texts.getOrDefault(Setting.shared(setting.key()), setting.standard())))
                .filter(seat -> setup.without(setting.key())
                        .map(RuleExplanations::ofTheGame)
                        .filter(ofTheGame::equals)
                        .isPresent())
                .map(seat -> Text.of("setup.own-value", setting.name(), setting.inWords(value)));
    }
}
