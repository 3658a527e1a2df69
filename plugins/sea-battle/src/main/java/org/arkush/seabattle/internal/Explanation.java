package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.options.Option;
import org.arkush.seabattle.SeaBattle;

/** The rules in plain words. What a house rule decides is left for that rule to say. */
final class Explanation {
    private Explanation() {}

    static List<Text> of(Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        List<Text> lines =
                new ArrayList<>(List.of(Text.of("sea-battle.rules.sea", grid.width(), grid.height(), grid.letters())));
        if (FleetRules.sizesOf(Seat.ONE, terms).equals(FleetRules.sizesOf(Seat.TWO, terms))) {
            lines.add(Text.of("sea-battle.rules.fleet", fleetOf(Seat.ONE, terms)));
        } else {
            terms.seats().forEach(seat -> lines.add(Text.of("sea-battle.rules.own-fleet", seat, fleetOf(seat, terms))));
        }
        if (terms.isStandard(SeaBattle.HULLS)) {
            lines.add(chosen(SeaBattle.SHAPES, terms));
        }
        lines.add(chosen(SeaBattle.TOUCHING, terms));
        if (terms.isStandard(SeaBattle.ANSWER)) {
            lines.add(Text.of(
                    terms.isStandard(SeaBattle.SINKS) && !terms.isAmended(SeaBattle.VITAL)
                            ? "sea-battle.rules.answers"
                            : "sea-battle.rules.answers.briefly"));
        }
        if (terms.isStandard(SeaBattle.EARNS_ANOTHER)) {
            lines.add(chosen(SeaBattle.AGAIN, terms));
        }
        if (terms.isStandard(SeaBattle.OUTCOME)) {
            lines.add(Text.of("sea-battle.rules.outcome"));
        }
        return lines;
    }

    private static <T> Text chosen(Option<T> option, Terms terms) {
        return Text.of("sea-battle.rules." + option.key() + "." + option.type().format(terms.get(option)));
    }

    private static List<Text> fleetOf(Seat owner, Terms terms) {
        List<Integer> sizes = FleetRules.sizesOf(owner, terms);
        return sizes.stream()
                .distinct()
                .map(size -> Text.of("sea-battle.rules.ships", Collections.frequency(sizes, size), size))
                .toList();
    }
}
