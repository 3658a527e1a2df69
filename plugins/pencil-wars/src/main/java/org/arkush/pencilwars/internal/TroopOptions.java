package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Troop;

/** The options of one standard troop, so that a variant file can change the armies. */
public record TroopOptions(
        String name,
        Outfit outfit,
        Troop.Weapon weapon,
        Option<Integer> count,
        Option<Integer> health,
        Option<Double> move,
        Option<Double> reach) {
    public static final int MAX_HEALTH = 20;

    /** A length that reaches the edge from anywhere, since no line on half a sheet is longer. */
    static final int TO_THE_EDGE = 300;

    static final List<TroopOptions> ALL = List.of(
            of("knight", Outfit.KNIGHT, Troop.Weapon.CROSS, 2, 5, 20, 60),
            of("ninja", Outfit.NINJA, Troop.Weapon.CROSS, 2, 3, 40, 60),
            of("archer", Outfit.ARCHER, Troop.Weapon.LINE, 1, 3, 20, TO_THE_EDGE));

    static Stream<Option<?>> options() {
        return ALL.stream().flatMap(troop -> Stream.of(troop.count, troop.health, troop.move, troop.reach));
    }

    /** The letter that its soldiers' ids begin with. */
    String initial() {
        return name.substring(0, 1);
    }

    Text inWords() {
        return Text.of("pencil-wars.troop." + name);
    }

    Troop troop(Seat side, Options options) {
        return new Troop(
                inWords(),
                options.get(health, side) + options.get(PencilWars.EXTRA_HEALTH, side),
                options.get(move, side),
                weapon,
                options.get(reach, side),
                1,
                true,
                outfit.on(StickFigure.of(side, options)),
                Optional.empty());
    }

    private static TroopOptions of(
            String name, Outfit outfit, Troop.Weapon weapon, int count, int health, double move, double reach) {
        return new TroopOptions(
                name,
                outfit,
                weapon,
                Option.range(name + ".count", 0, 9).orElse(count),
                Option.range(name + ".health", 1, MAX_HEALTH).orElse(health),
                Option.length(name + ".move", 0, TO_THE_EDGE).orElse(move),
                Option.length(name + ".reach", 1, TO_THE_EDGE).orElse(reach));
    }
}
