package org.arkush.pencilwars;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.scene.SheetPanel;
import org.arkush.testkit.Playtest;

/** One knight against another, each at the other's mirror image: the heads are at (40, 20) and (257, 20). */
final class Duel {
    private static final Map<String, String> KNIGHT_EACH =
            Map.of("first", "1", "knight.count", "1", "ninja.count", "0", "archer.count", "0");

    static final String ON_THE_HEAD = "1 strike k1 40 20\n1 fold";
    static final String ON_AN_ARM = "1 strike k1 52 41\n1 fold";
    static final String ON_A_LEG = "1 strike k1 47 60\n1 fold";

    private Duel() {}

    static Playtest under(String settings, String... moves) {
        return Playtest.of(
                header(settings), "1 place k1 40 20\n1 ready\n2 place k1 257 20\n2 ready", String.join("\n", moves));
    }

    /** The settings are {@code KEY=VALUE} with semicolons between, and override the duel's own. */
    static String header(String settings) {
        Map<String, String> all = new TreeMap<>(KNIGHT_EACH);
        Stream.of(settings.split("; ", -1))
                .map(setting -> setting.split("=", 2))
                .forEach(pair -> all.put(pair[0], pair[1]));
        return "game pencil-wars\nseed 1"
                + all.entrySet().stream().map(setting -> "\nset " + setting).collect(Collectors.joining());
    }

    /** What the margin says of each of a seat's soldiers. */
    static List<String> roster(Playtest match, int seat) {
        return sheet(match).rosters().get(seat - 1).tallies().stream()
                .map(tally -> match.say(tally.label()))
                .toList();
    }

    static SheetPanel sheet(Playtest match) {
        return (SheetPanel) match.scene(1).panels().get(0);
    }
}
