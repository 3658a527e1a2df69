package sprouts;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Dice;
import org.arkush.api.Seat;
import org.arkush.engine.referee.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sprouts.Position.Link;
import sprouts.Solver.Verdict;

/** Holds the lines on the sheet and the position that the computer thinks about to each other. */
class GeometryTest {
    @ParameterizedTest
    @CsvSource({"1, LOSES", "2, LOSES", "3, WINS", "4, WINS"})
    void theSolverFindsTheKnownWinnerOfTheSmallGames(int spots, Verdict forTheFirst) {
        Position start = Regions.of(Sheet.scattered(spots, dice(1))).position();
        assertThat(new Solver(20_000).verdictOn(start)).isEqualTo(forTheFirst);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "3, 2", "3, 3", "4, 4", "5, 5", "8, 6"})
    void aLineThatIsDrawnForAMoveMakesThatMoveAndNothingEverCrosses(int spots, int seed) {
        Dice dice = dice(seed);
        Regions regions = Regions.of(Spacing.eased(Sheet.scattered(spots, dice)));
        int moves = 0;
        for (; !regions.position().pairs().isEmpty(); moves++) {
            Position before = regions.position();
            Link link = dice.pick(before.links());
            Optional<Line> meant = new Router(regions, Seat.ONE).draw(link);
            List<Integer> pair = dice.pick(before.pairs());
            Line line = meant.isPresent() ? meant.get() : new Router(regions, Seat.ONE).join(pair.get(0), pair.get(1));
            regions = Regions.of(Spacing.eased(regions.sheet().with(line)));

            if (meant.isPresent()) {
                assertThat(pairsOf(regions.position())).isEqualTo(pairsOf(before.after(link)));
            }
            List<Segment> ink = regions.sheet().ink();
            assertThat(IntStream.range(0, ink.size()))
                    .noneMatch(
                            one -> ink.subList(0, one).stream().anyMatch(other -> other.touches(ink.get(one), 0.001)));
        }
        assertThat(moves).as("the bounds on the length of any game").isBetween(2 * spots, 3 * spots - 1);
    }

    private static Set<List<Integer>> pairsOf(Position position) {
        return position.pairs().stream().collect(toSet());
    }

    private static Dice dice(int seed) {
        return Seed.of(seed).dice("test", 0, 0);
    }
}
