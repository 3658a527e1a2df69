package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.Troop;

/** The options of one standard troop, so that a variant file can change the armies. */
public record TroopOptions(
        String name,
        Troop.Weapon weapon,
        Option<Integer> count,
        Option<Integer> health,
        Option<Double> move,
        Option<Double> reach) {
    /** Longer than any line on half a sheet. */
    private static final int TO_THE_EDGE = 300;

    private static final List<TroopOptions> ALL = List.of(
            of("knight", Troop.Weapon.CROSS, 2, 5, 20, 60),
            of("ninja", Troop.Weapon.CROSS, 2, 3, 40, 60),
            of("archer", Troop.Weapon.LINE, 1, 3, 20, TO_THE_EDGE));

    static Stream<Option<?>> options() {
        return ALL.stream().flatMap(troop -> Stream.of(troop.count, troop.health, troop.move, troop.reach));
    }

    /** Each soldier's id is its troop's initial and its number. */
    public static List<Recruit> army(Options options) {
        return ALL.stream()
                .flatMap(troop -> IntStream.rangeClosed(1, options.get(troop.count))
                        .mapToObj(number -> new Recruit(troop.name.substring(0, 1) + number, troop.troop(options))))
                .toList();
    }

    private Troop troop(Options options) {
        return new Troop(
                Text.of("pencil-wars.troop." + name),
                options.get(health),
                options.get(move),
                weapon,
                options.get(reach),
                1);
    }

    private static TroopOptions of(String name, Troop.Weapon weapon, int count, int health, double move, double reach) {
        return new TroopOptions(
                name,
                weapon,
                Option.range(name + ".count", 0, 9).orElse(count),
                Option.range(name + ".health", 1, 20).orElse(health),
                Option.length(name + ".move", 0, TO_THE_EDGE).orElse(move),
                Option.length(name + ".reach", 1, TO_THE_EDGE).orElse(reach));
    }
}
