package org.arkush.app.plugins;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.app.fixtures.Armour;
import org.arkush.app.fixtures.Fog;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules from separate jars, in their own class loaders, in one match. */
class HouseRulesIT {
    private static final List<String> RULES = List.of("flagship-salvo", "mines", "sailing", "salvo", "sonar", "splash");
    private static final String SEA =
            "set width=6\nset height=6\nset fleet=2,1\nset labels=latin\nset first=1\n1 place A1:B1 F6";
    private static Library library;

    /** The same rules from jars that were loaded in the opposite order. */
    private static Library reversed;

    @BeforeAll
    static void load(@TempDir Path home) throws IOException {
        Arkush arkush = InProcess.withHome(home);
        PluginJars.installSailing(arkush);
        new PluginJars("odd-rules", "1.0.0")
                .needing("sea-battle")
                .extension(Fog.class)
                .extension(Armour.class)
                .install(arkush, "odd-rules.jar");
        library = arkush.library();
        assertThat(library.problems()).isEmpty();
        reversed = new Library(
                Lists.reverse(library.catalogue().contributions()).stream()
                        .reduce(Catalogue.EMPTY, Catalogue::with, (first, second) -> second),
                List.of());
    }

    @TestFactory
    Stream<DynamicTest> everySubsetIsRefusedWithAReasonOrPlaysToItsEndWhicheverJarLoadsFirst() {
        return Stream.of("sea-battle", "sea-battle-mini")
                .flatMap(game -> Sets.powerSet(new TreeSet<>(RULES)).stream()
                        .map(rules -> DynamicTest.dynamicTest(
                                game + " " + rules, () -> playSubset(game, List.copyOf(rules)))));
    }

    private static void playSubset(String game, List<String> rules) {
        String header = header(game, rules);
        if (rules.containsAll(List.of("salvo", "flagship-salvo"))) {
            assertThat(Playtest.setupRefusal(library, header))
                    .get()
                    .asString()
                    .endsWith("Salvo and Flagship salvo both decide how many shots a turn has.");
            return;
        }
        Playtest match = Playtest.of(library, header).playOut((playing, seat) -> {
            requireSoundHints(playing, seat);
            return seat == 1 ? playing.randomMove(seat) : playing.botMove(seat, Bot.Level.NORMAL);
        });
        String moves = match.record().substring(match.record().indexOf("\n\n"));
        Playtest again = Playtest.of(reversed, header(game, rules), moves);
        assertThat(again.events()).isEqualTo(match.events());
        assertThat(again.winners()).isEqualTo(match.winners()).hasSize(1);
    }

    @Test
    void aShipThatSailsIsFoundWhereTheWaterWasOnceEmpty() {
        Playtest match = Playtest.of(
                library, "game sea-battle", "rule sailing", SEA, "2 place A1:B1 F6", "1 fire F5", "2 sail F6 F5");
        assertThat(match.history(1)).endsWith("Player 2 sails a ship.");
        assertThat(match.answer(1, "fire F5")).isEqualTo("sunk");
    }

    @Test
    void aWithheldAnswerReachesTheShooterOnlyAsItsTotal() {
        Function<String, Playtest> against = fleet -> Playtest.of(
                library,
                "game sea-battle",
                "rule fog",
                "rule salvo",
                SEA,
                "2 place " + fleet,
                "1 fire A1",
                "1 fire D4");
        assertThat(against.apply("A1:A2 F6").seenBy(1))
                .isEqualTo(against.apply("D4:D5 F6").seenBy(1))
                .isNotEqualTo(against.apply("F1:F2 F6").seenBy(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fog salvo", "fog splash sonar", "armour", "armour mines splash"})
    void botsFinishUnderRulesThatTheyHaveNeverMet(String rules) {
        for (Bot.Level level : Bot.Level.values()) {
            Playtest match = Playtest.of(library, header("sea-battle-mini", List.of(rules.split(" ", -1))))
                    .playOut((playing, seat) -> {
                        requireSoundHints(playing, seat);
                        return playing.botMove(seat, level);
                    });
            assertThat(match.winners()).hasSize(1);
        }
    }

    private static void requireSoundHints(Playtest match, int seat) {
        Set<Cell> enemyShips = marked(match, 3 - seat, 3 - seat, mark -> mark.figure() instanceof Figure.Outline);
        assertThat(marked(match, seat, 3 - seat, mark -> mark.ink() == Ink.HINT))
                .as(match::record)
                .noneMatch(enemyShips::contains);
    }

    private static Set<Cell> marked(Playtest match, int viewer, int owner, Predicate<GridMark> kind) {
        return match.scene(viewer).panels().stream()
                .filter(panel -> panel.id().equals("sea-" + owner))
                .flatMap(panel -> ((GridPanel) panel).marks().stream())
                .filter(kind)
                .flatMap(mark -> mark.place().cells().stream())
                .collect(toSet());
    }

    private static String header(String game, List<String> rules) {
        return "game " + game + "\nseed " + Set.copyOf(rules).hashCode()
                + rules.stream().map(rule -> "\nrule " + rule).collect(joining());
    }
}
