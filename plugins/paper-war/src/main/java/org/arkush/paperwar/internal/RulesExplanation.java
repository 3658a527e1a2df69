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
import org.arkush.api.rules.Question;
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
                        List.of(Text.of(
                                isOneDotEnough() ? "paper-war.rules.one-dot" : "paper-war.rules.one-dot.mostly")),
                        perSide(this::ownUnits),
                        perSide(this::turn),
                        outcome())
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
                        Text.of(
                                "paper-war.rules.exposed." + (hasWeakSpot(kind) ? "weak-spot" : "outline"),
                                caveat(PaperWar.HARMS))))
                .toList();
    }

    private List<Text> shot() {
        double first = terms.get(PaperWar.DOT, Seat.ONE);
        if (!terms.isAmended(PaperWar.DOT_SIZE) && first == terms.get(PaperWar.DOT, Seat.TWO)) {
            return List.of(Text.of("paper-war.rules.shot", first));
        }
        List<Text> sizes = terms.isStandard(PaperWar.DOT_SIZE)
                ? perSide(side -> List.of(
                        Text.of("paper-war.rules.dot", terms.get(PaperWar.DOT, side), caveat(PaperWar.DOT_SIZE))))
                : List.of();
        return Immutables.joined(List.of(Text.of("paper-war.rules.shot.of-any-size")), sizes);
    }

    private boolean isOneDotEnough() {
        return !terms.isAmended(PaperWar.HITS_TO_DESTROY)
                && !terms.isAmended(PaperWar.HARMS)
                && terms.seats().stream()
                        .flatMap(side -> PaperWar.kindsOf(side, terms).stream())
                        .noneMatch(kind -> terms.ask(PaperWar.HITS_TO_DESTROY, kind) > 1 || hasWeakSpot(kind));
    }

    private List<Text> turn(Seat side) {
        boolean shotsKnown = terms.isStandard(PaperWar.SHOTS_IN_TURN);
        boolean againKnown = terms.isStandard(PaperWar.EARNS_ANOTHER);
        int shots = shotsKnown ? terms.get(PaperWar.SHOTS, side) : 1;
        boolean again = againKnown && terms.get(PaperWar.AGAIN, side);
        return shots > 1 || again || (shotsKnown && againKnown)
                ? List.of(Text.of(
                        "paper-war.rules.again." + again,
                        shots,
                        caveat(PaperWar.SHOTS_IN_TURN, PaperWar.EARNS_ANOTHER)))
                : List.of();
    }

    private List<Text> outcome() {
        return terms.isStandard(PaperWar.OUTCOME)
                ? List.of(Text.of("paper-war.rules.outcome", caveat(PaperWar.OUTCOME)))
                : List.of();
    }

    private boolean hasWeakSpot(Token kind) {
        return !terms.ask(PaperWar.WEAK_SPOT, kind).isEmpty();
    }

    /** The ending that warns of exceptions, if a house rule or a formula has changed one of these questions. */
    private Text caveat(Question<?, ?, ?>... questions) {
        return Stream.of(questions).anyMatch(terms::isAmended) ? Text.of("paper-war.rules.unless") : Text.verbatim("");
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
