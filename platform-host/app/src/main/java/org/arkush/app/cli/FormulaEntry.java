package org.arkush.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.words.Words;

/**
 * A question that takes a formula, as {@code games} lists it.
 *
 * @param ofEachSeat whether a seat may have a formula of its own
 */
record FormulaEntry(
        String name, String meaning, String answer, boolean ofEachSeat, List<FactEntry> facts, List<Example> examples) {
    record FactEntry(String name, String kind, String meaning) {}

    record Example(String formula, String sentence) {}

    static FormulaEntry of(Slot slot, Words words) {
        List<FactEntry> facts = slot.facts().stream()
                .map(fact ->
                        new FactEntry(fact.name(), Typed.keyword(fact.kind().name()), words.say(fact.meaning())))
                .toList();
        return new FormulaEntry(
                slot.name(),
                words.say(slot.meaning()),
                // The first fact is the standard answer.
                facts.get(0).kind(),
                slot.isAboutASeat(),
                facts,
                slot.examples().stream()
                        .map(example -> new Example(example.formula(), words.say(example.sentence())))
                        .toList());
    }

    List<String> inText(String indent, Words words) {
        List<String> lines = new ArrayList<>();
        lines.add(indent + words.say("games.formula", name, kindInWords(answer), meaning));
        facts.forEach(fact -> lines.add(
                indent + "  " + words.say("games.fact", fact.name(), kindInWords(fact.kind()), fact.meaning())));
        examples.forEach(example ->
                lines.add(indent + "  " + words.say("games.example", example.formula(), example.sentence())));
        return lines;
    }

    private static Text kindInWords(String kind) {
        return Text.of("formula.kind." + kind);
    }
}
