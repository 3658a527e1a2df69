package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.grid.Grid;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

/** A few seeded games catch a bot that has got much worse. The benchmark measures the figures themselves. */
class StrengthTest {
    private static final int GAMES = 60;
    private static final String CLASSIC = "set labels=latin";
    private static final String AMERICAN = CLASSIC + "\nset fleet=5,4,3,3,2\nset touching=any\nset again=false";

    @Test
    void hardSinksTheClassicFleetInAbout55Shots() {
        assertThat(meanShots(CLASSIC, Bot.Level.HARD, Bot.Level.EASY)).isBetween(52.0, 57.0);
    }

    @Test
    void hardSinksTheAmericanFleetInAbout44Shots() {
        assertThat(meanShots(AMERICAN, Bot.Level.HARD, Bot.Level.EASY)).isBetween(41.0, 47.0);
    }

    @Test
    void aDensityBotNeedsOver62ShotsForTheFleetThatHardHides() {
        assertThat(meanShots(CLASSIC, Bot.Level.NORMAL, Bot.Level.HARD)).isGreaterThan(62);
    }

    @Test
    void hardHidesItsFleetDifferentlyEveryTime() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed ->
                                Playtest.of("game sea-battle", "seed " + seed).botMove(1, Bot.Level.HARD)))
                .doesNotHaveDuplicates();
    }

    /** The hider fires at water for as long as there is any, so that the hunter gets to finish. */
    private static double meanShots(String settings, Bot.Level hunter, Bot.Level hider) {
        Grid grid = Grid.latin(10, 10);
        int shots = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Playtest match = Playtest.of("game sea-battle", settings, "seed " + seed, "1 place random");
            match.play(2, match.botMove(2, hider));
            List<String> ships = Charts.cells(match, 1, 1, "ship");
            Deque<String> replies = new ArrayDeque<>(Stream.concat(
                            grid.cells().stream().map(grid::name).filter(cell -> !ships.contains(cell)), ships.stream())
                    .toList());
            match.playOut((game, seat) -> seat == 1 ? game.botMove(1, hunter) : "fire " + replies.pop());
            assertThat(match.winners()).containsExactly(1);
            shots += (int) match.record()
                    .lines()
                    .filter(line -> line.startsWith("1 fire"))
                    .count();
        }
        return (double) shots / GAMES;
    }
}
