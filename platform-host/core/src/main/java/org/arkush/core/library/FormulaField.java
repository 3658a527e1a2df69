package org.arkush.core.library;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.setup.FormulaSettings;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Words;

/**
 * A question that takes a formula, as the workshop shows it.
 *
 * @param answer what kind of value the formula must give
 * @param written the formulas that the proposal gives for it, for all seats or for one
 */
public record FormulaField(
        String key,
        String sentenceKey,
        String meaning,
        String answer,
        boolean ofEachSeat,
        List<KnownFact> facts,
        List<Example> examples,
        List<Written> written) {
    /** Something that the formula may use. */
    public record KnownFact(String name, String kind, String meaning) {}

    /** A formula to begin from. */
    public record Example(String sentence, String formula) {}

    /** A formula with its author's sentence. */
    public record Written(String key, String sentenceKey, String formula, String sentence) {}

    public static List<FormulaField> allOf(Proposal proposal, Catalogue catalogue, Words words) {
        return Slots.of(requireNonNull(catalogue.games().get(proposal.game())), catalogue.messages()).values().stream()
                .map(slot -> of(slot, proposal.settings(), words))
                .toList();
    }

    private static FormulaField of(Slot slot, Map<String, String> settings, Words words) {
        String key = FormulaSettings.keyOf(slot);
        return new FormulaField(
                key,
                FormulaSettings.sentenceKeyOf(key),
                words.say(slot.meaning()),
                words.say(slot.answerInWords()),
                slot.isAboutASeat(),
                slot.facts().stream()
                        .map(fact ->
                                new KnownFact(fact.name(), words.say(fact.kindInWords()), words.say(fact.meaning())))
                        .toList(),
                slot.examples().stream()
                        .map(example -> new Example(words.say(example.sentence()), example.formula()))
                        .toList(),
                writtenFor(key, settings, words));
    }

    private static List<Written> writtenFor(String sharedKey, Map<String, String> settings, Words words) {
        List<Written> all = new ArrayList<>();
        new TreeMap<>(settings).forEach((key, formula) -> {
            if (Setting.shared(key).equals(sharedKey)) {
                String sentenceKey = FormulaSettings.sentenceKeyOf(key);
                String sentence = words.say(CustomTexts.in(settings, sentenceKey));
                all.add(new Written(key, sentenceKey, formula, sentence));
            }
        });
        return all;
    }
}
