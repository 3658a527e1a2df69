package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.Troop;

/** A match's rules in plain sentences. */
final class RulesExplanation {
    private static final String RULES = "pencil-wars.rules.";

    private final Terms terms;
    private final List<Text> lines = new ArrayList<>();

    private RulesExplanation(Terms terms) {
        this.terms = terms;
    }

    static List<Text> of(Terms terms) {
        return new RulesExplanation(terms).whole();
    }

    private List<Text> whole() {
        lines.addAll(Sheet.explain(terms));
        addBySeat("troop", side -> Stream.concat(troops(side), extraHealth(side)));
        addBySeat("sizes", this::sizes);
        lines.add(Text.of(RULES + "turn").usually(PencilWars.MOVES_IN_TURN, PencilWars.ATTACKS_IN_TURN));
        addBySeat(
                "opening",
                side -> Stream.of(terms.ask(PencilWars.OPENING_ATTACKS, side))
                        .filter(attacks -> attacks != PencilWars.UNLIMITED)
                        .map(attacks -> Text.of(RULES + "opening", attacks)));
        addBySeat("wounds", side -> Stream.of(wounds(side).usually(PencilWars.WOUNDS, PencilWars.DAMAGE)));
        lines.add(Text.of(RULES + "outcome", terms.get(PencilWars.PATIENCE)).assuming(PencilWars.OUTCOME));
        return List.copyOf(lines);
    }

    /** Adds the sentences that hold for both seats once, and the rest under each seat's name. */
    private void addBySeat(String topic, Function<Seat, Stream<Text>> sentences) {
        List<Text> second = sentences.apply(Seat.TWO).toList();
        List<Text> shared = sentences.apply(Seat.ONE).filter(second::contains).toList();
        lines.addAll(shared);
        for (Seat side : terms.seats()) {
            sentences
                    .apply(side)
                    .filter(sentence -> !shared.contains(sentence))
                    .forEach(sentence -> lines.add(Text.of(RULES + topic + ".of-seat", side, sentence)));
        }
    }

    private Stream<Text> troops(Seat side) {
        List<Troop> troops = troopsOf(side);
        return troops.stream()
                .distinct()
                .map(troop -> Text.of(
                        RULES + "troop." + (troop.armed() ? Ordering.verbOf(troop) : "unarmed"),
                        troop.name(),
                        Collections.frequency(troops, troop),
                        troop.health(),
                        troop.move(),
                        troop.reach(),
                        troop.damage(),
                        troop.reach() < TroopOptions.TO_THE_EDGE));
    }

    private Stream<Text> extraHealth(Seat side) {
        return ifChanged(PencilWars.EXTRA_HEALTH)
                .map(option -> terms.get(option, side))
                .filter(extra -> extra > 0)
                .map(extra -> Text.of(RULES + "troop.extra-health", extra));
    }

    private Stream<Text> sizes(Seat side) {
        Weapons weapons = Weapons.of(side, terms);
        return Stream.of(
                        ifChanged(StickFigure.HEAD_SIZE)
                                .map(size -> Text.of(RULES + "sizes.head", terms.get(size, side))),
                        ifChanged(Weapons.CROSS).map(any -> Text.of(RULES + "sizes.cross", weapons.cross())),
                        Stream.concat(ifChanged(Weapons.DASH), ifChanged(Weapons.GAP))
                                .limit(1)
                                .map(any -> Text.of(
                                        RULES + "sizes.dashes", weapons.dash(), weapons.gap(), weapons.gap() == 0)))
                .flatMap(sentences -> sentences);
    }

    private Text wounds(Seat side) {
        boolean heavy = troopsOf(side.opponent()).stream().anyMatch(troop -> troop.armed() && troop.damage() != 1);
        return Text.of(
                RULES + "wounds",
                WoundOptions.ALL.stream()
                        .map(wound -> {
                            WoundOptions.Effect effect = wound.effectOn(side, terms);
                            String key = "pencil-wars.effect."
                                    + wound.effect().type().format(effect);
                            return effect.stopsAttacks() || effect.stopsMoves()
                                    ? Text.of(key, Text.of("pencil-wars.lasting", terms.get(wound.turns(), side)))
                                    : Text.of(
                                            key + (heavy && effect == WoundOptions.Effect.HEALTH ? ".by-damage" : ""));
                        })
                        .toArray());
    }

    private List<Troop> troopsOf(Seat side) {
        return terms.ask(PencilWars.ARMY, side).stream().map(Recruit::troop).toList();
    }

    /** The option, if any seat has changed it from its default. */
    private <T> Stream<Option<T>> ifChanged(Option<T> option) {
        return Stream.of(option)
                .filter(any -> terms.seats().stream()
                        .anyMatch(side -> !terms.get(option, side).equals(option.standard())));
    }
}
