package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.options.Option;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.Spacing;

/** Explains a match's rules in sentences. */
final class RulesExplanation {
    private static final String RULES = "sea-battle.rules.";

    private final Terms terms;
    private final List<Design> designs;
    private final List<Text> lines = new ArrayList<>();

    private RulesExplanation(Terms terms) {
        this.terms = terms;
        this.designs = terms.seats().stream()
                .flatMap(seat -> Fleet.of(seat, terms).ships().stream())
                .distinct()
                .toList();
    }

    static List<Text> of(Terms terms) {
        RulesExplanation rules = new RulesExplanation(terms);
        rules.addFleets();
        rules.addShapes();
        rules.addTouching();
        rules.addShots();
        rules.lines.add(rule(terms.seats().size() == 2 ? "outcome" : "outcome.last-one-in")
                .assuming(SeaBattle.OUTCOME));
        return List.copyOf(rules.lines);
    }

    private void addFleets() {
        Grid grid = SeaBattle.grid(terms);
        lines.add(rule("sea", grid.width(), grid.height(), grid.letters()));
        List<Text> first = Fleet.of(Seat.ONE, terms).inWords();
        if (terms.seats().stream()
                .allMatch(seat -> Fleet.of(seat, terms).inWords().equals(first))) {
            lines.add(rule("fleet", first));
        } else {
            terms.seats()
                    .forEach(seat -> lines.add(
                            rule("own-fleet", seat, Fleet.of(seat, terms).inWords())));
        }
    }

    private void addShapes() {
        addOwnShips((design, own) ->
                Optional.of(rule(design.hasVitalCells() ? "own-shape.vital" : "own-shape", own.name(), design.size())));
        if (designs.stream().anyMatch(Design::isUsual)) {
            String shapes = chosen(SeaBattle.SHAPES, terms.get(SeaBattle.SHAPES));
            lines.add(rule(designs.stream().allMatch(Design::isUsual) ? shapes : shapes + ".others")
                    .assuming(SeaBattle.HULLS));
        }
    }

    private void addTouching() {
        addOwnShips((design, own) -> Optional.of(design.spacing())
                .filter(Spacing::own)
                .map(spacing -> rule("own-" + chosen(SeaBattle.TOUCHING, spacing.touching()), own.name())));
        long exceptions =
                designs.stream().filter(design -> design.spacing().own()).count();
        if (exceptions < designs.size()) {
            String touching = chosen(SeaBattle.TOUCHING, terms.get(SeaBattle.TOUCHING));
            lines.add(rule(exceptions == 0 ? touching : touching + ".others"));
        }
    }

    private void addShots() {
        if (terms.seats().size() > 2) {
            lines.add(rule("call").usually(SeaBattle.SHOOTS_TWICE, SeaBattle.OPEN_CELLS));
        }
        boolean hasHeads = designs.stream().anyMatch(Design::hasVitalCells);
        lines.add(rule(hasHeads ? "answers.briefly" : "answers")
                .assuming(SeaBattle.ANSWER, SeaBattle.SINKS, SeaBattle.VITAL));
        addForEachSeat(seat -> Optional.of(
                rule(chosen(SeaBattle.AGAIN, terms.get(SeaBattle.AGAIN, seat))).assuming(SeaBattle.EARNS_ANOTHER)));
        for (Option<Integer> shots : List.of(SeaBattle.OPENING_SHOTS, SeaBattle.EXTRA_SHOTS)) {
            addForEachSeat(seat ->
                    Optional.of(terms.get(shots, seat)).filter(more -> more > 0).map(more -> rule(shots.key(), more)));
        }
    }

    /** Adds a sentence for each kind of own ship, or one for each side if they define the kind differently. */
    private void addOwnShips(BiFunction<Design, Design.Own, Optional<Text>> sentence) {
        for (String kind : designs.stream().map(Design::kind).distinct().toList()) {
            addForEachSeat(seat -> Fleet.of(seat, terms)
                    .ofKind(kind)
                    .flatMap(design -> sentence.apply(design, design.own().orElseThrow())));
        }
    }

    /** Adds the sentence once if it is the same for all the seats, and otherwise once for each. */
    private void addForEachSeat(Function<Seat, Optional<Text>> sentence) {
        if (terms.seats().stream().map(sentence).distinct().count() == 1) {
            sentence.apply(Seat.ONE).ifPresent(lines::add);
        } else {
            terms.seats().forEach(seat -> sentence.apply(seat).ifPresent(own -> lines.add(rule("of-seat", seat, own))));
        }
    }

    private static <T> String chosen(Option<T> option, T value) {
        return option.key() + "." + option.type().format(value);
    }

    private static Text rule(String sentence, Object... arguments) {
        return Text.of(RULES + sentence, arguments);
    }
}
