package org.arkush.engine.checks;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.engine.formulas.FormulaFact;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.FormulaSettings;
import org.arkush.engine.setup.HeadStarts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Set-ups that try what a plugin offers to players who write no code. */
final class SampleSetups {
    /** How many facts fit into one formula. */
    private static final int FACTS_IN_A_FORMULA = 10;

    private SampleSetups() {}

    static Optional<Proposal> ofBiggestHeadStart(Setup usual) {
        String key = HeadStarts.SETTING.of(Seat.ONE).key();
        return HeadStarts.offeredIn(usual).stream()
                .max(Comparator.naturalOrder())
                .map(size -> usual.agreed().with(key, size.name()));
    }

    /** Returns a set-up for each option that takes pieces, with one new piece as the workshop would add it. */
    static List<Proposal> ofNewPieces(Setup usual, List<Setting<?>> declared) {
        return CustomPieces.among(declared)
                .map(pieces -> usual.agreed()
                        .with(
                                List.of(),
                                pieces.settingsOf("own", Map.of()).stream()
                                        .collect(Collectors.toMap(Setting::key, Setting::standard))))
                .toList();
    }

    /** Returns a set-up for each example formula that the game itself supplies. */
    static List<Proposal> ofExamples(Setup usual, Collection<Slot> slots) {
        return slots.stream()
                .flatMap(slot -> slot.examples().stream()
                        .filter(example -> isOwn(example.sentence(), usual))
                        .map(example -> usual.agreed().with(FormulaSettings.keyOf(slot), example.formula())))
                .toList();
    }

    /** Returns a few set-ups whose formulas read all the game's own facts, but change no answer. */
    static List<Proposal> ofFacts(Setup usual, Collection<Slot> slots) {
        List<Map<String, String>> rounds = new ArrayList<>();
        for (Slot slot : slots) {
            List<FormulaFact> own = slot.published().stream()
                    .filter(fact -> !usual.game().isOpen() || isOwn(fact.meaning(), usual))
                    .toList();
            List<List<FormulaFact>> shares = Lists.partition(own, FACTS_IN_A_FORMULA);
            for (int round = 0; round < shares.size(); round++) {
                if (round == rounds.size()) {
                    rounds.add(new TreeMap<>());
                }
                rounds.get(round).put(FormulaSettings.keyOf(slot), reading(shares.get(round)));
            }
        }
        return rounds.stream()
                .map(formulas -> usual.agreed().with(List.of(), formulas))
                .toList();
    }

    private static String reading(List<FormulaFact> facts) {
        return facts.stream()
                .map(fact -> fact.isAList() ? "size(" + fact.name() + ")" : fact.name())
                .collect(joining(", ", "size([", "]) > 0 ? standard : standard"));
    }

    private static boolean isOwn(Text words, Setup usual) {
        return words.key().startsWith(usual.game().id() + ".");
    }
}
