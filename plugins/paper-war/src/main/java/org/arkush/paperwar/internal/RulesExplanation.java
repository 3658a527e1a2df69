package org.arkush.paperwar.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.PaperWar;

/** Explains a match's rules. A sentence that holds for both sides appears once, and any other names its side. */
record RulesExplanation(Terms terms) {
    List<Text> sentences() {
        return Stream.of(
                        Sheet.explain(terms),
                        perSide(this::army),
                        shot(),
                        List.of(oneDot()),
                        perSide(this::ownUnits),
                        turns(),
                        List.of(Text.of("paper-war.rules.outcome").assuming(PaperWar.OUTCOME)))
                .flatMap(List::stream)
                .toList();
    }

    private List<Text> army(Seat side) {
        Army army = ArmyOptions.armyOf(side, terms);
        List<Token> units = army.tokens();
        if (!army.freeKinds().isEmpty()) {
            return List.of(Text.of("paper-war.rules.free-army", units.size()));
        }
        List<Text> counted = units.stream()
                .distinct()
                .map(kind ->
                        Text.of("paper-war.rules.units", kind.name(), Collections.frequency(units, kind), kind.id()))
                .toList();
        return List.of(Text.of("paper-war.rules.army", counted));
    }

    private List<Text> ownUnits(Seat side) {
        return PaperWar.kindsOf(side, terms).stream()
                .filter(kind -> kind.own().isPresent())
                .map(kind -> Text.of(
                        "paper-war.rules.unit",
                        kind.name(),
                        kind.box().width(),
                        kind.box().height(),
                        terms.ask(PaperWar.HITS_TO_DESTROY, kind),
                        Text.of("paper-war.rules.exposed." + (hasWeakSpot(kind) ? "weak-spot" : "outline"))
                                .usually(PaperWar.HARMS)))
                .toList();
    }

    private List<Text> shot() {
        Stream<Text> sizes =
                perSide(side -> List.of(Text.of("paper-war.rules.dot", terms.get(PaperWar.DOT, side)))).stream()
                        .map(size -> size.assuming(PaperWar.DOT_SIZE));
        return Stream.concat(Stream.of(Text.of("paper-war.rules.shot")), sizes).toList();
    }

    private Text oneDot() {
        boolean someAreTougher = terms.seats().stream()
                .flatMap(side -> PaperWar.kindsOf(side, terms).stream())
                .anyMatch(kind -> terms.ask(PaperWar.HITS_TO_DESTROY, kind) > 1 || hasWeakSpot(kind));
        return someAreTougher
                ? Text.of("paper-war.rules.one-dot.mostly")
                : Text.of("paper-war.rules.one-dot").usually(PaperWar.HARMS);
    }

    /** Shots that the players have asked for are stated even under a rule that changes a part of the sentence. */
    private List<Text> turns() {
        boolean askedFor = terms.seats().stream()
                .anyMatch(side -> terms.get(PaperWar.SHOTS, side) > 1 || terms.get(PaperWar.AGAIN, side));
        return perSide(this::turn).stream()
                .map(turn -> askedFor
                        ? turn.usually(PaperWar.SHOTS_IN_TURN, PaperWar.EARNS_ANOTHER)
                        : turn.assuming(PaperWar.SHOTS_IN_TURN, PaperWar.EARNS_ANOTHER))
                .toList();
    }

    private List<Text> turn(Seat side) {
        return List.of(
                Text.of("paper-war.rules.again." + terms.get(PaperWar.AGAIN, side), terms.get(PaperWar.SHOTS, side)));
    }

    private boolean hasWeakSpot(Token kind) {
        return !terms.ask(PaperWar.WEAK_SPOT, kind).isEmpty();
    }

    /**
     * The sentences that both sides share, and then each side's own. Those use the message {@code KEY.own}, with the
     * seat as one more argument.
     */
    private List<Text> perSide(Function<Seat, List<Text>> sentences) {
        List<Text> shared = new ArrayList<>(sentences.apply(Seat.ONE));
        shared.retainAll(sentences.apply(Seat.TWO));
        Stream<Text> own = terms.seats().stream()
                .flatMap(side -> sentences.apply(side).stream()
                        .filter(text -> !shared.contains(text))
                        .map(text -> new Text(text.key() + ".own", Immutables.plus(text.arguments(), side))));
        return Stream.concat(shared.stream(), own).toList();
    }
}
