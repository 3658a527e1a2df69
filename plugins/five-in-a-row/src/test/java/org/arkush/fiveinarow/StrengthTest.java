package org.arkush.fiveinarow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.referee.Position;
import org.arkush.testkit.Positions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrengthTest {
    private static final Positions SMALL = Positions.of("game tic-tac-toe", "set first=1");
    private static final List<Puzzles> PUZZLES =
            Puzzles.generated(Puzzles.IN_FULL ? 45 : 9).toList();

    @Test
    void ticTacToeHasItsKnownNumberOfGames() {
        assertThat(games(SMALL.start())).isEqualTo(255_168);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void hardLosesNoGameOfTicTacToeWhateverItsOpponentDoes(int seat) {
        Seat hard = new Seat(seat);

        assertThat(endsAgainst(hard, SMALL.start())).isNotEmpty().doesNotContain(Status.wonBy(hard.opponent()));
    }

    @Test
    void hardFindsTheShortestWinOfEveryPuzzle() {
        assertThat(PUZZLES)
                .allSatisfy(puzzle -> assertThat(puzzle.winsAfter(new ThreatSpaceSearch(puzzle.board())
                                .bestFor(puzzle.mover())
                                .nextSetBit(0)))
                        .as(puzzle.toString())
                        .isTrue())
                .extracting(Puzzles::moves)
                .contains(3, 4, 5);
    }

    @Test
    void hardStopsAForcedWinWhereThatCanBeDone() {
        List<Puzzles> stoppable = PUZZLES.stream()
                .filter(puzzle -> puzzle.moves() <= 4 && puzzle.canBeStopped())
                .toList();

        assertThat(stoppable).isNotEmpty().allSatisfy(puzzle -> {
            BitSet best =
                    new ThreatSpaceSearch(puzzle.board()).bestFor(puzzle.mover().opponent());
            assertThat(best.stream().boxed()).as(puzzle.toString()).isNotEmpty().allMatch(puzzle::isStoppedBy);
        });
    }

    private static long games(Position position) {
        return position.status().isOver()
                ? 1
                : SMALL.after(position).mapToLong(StrengthTest::games).sum();
    }

    private static Stream<Status> endsAgainst(Seat hard, Position position) {
        if (position.status().isOver()) {
            return Stream.of(position.status());
        }
        return position.status().awaited().contains(hard)
                ? endsAgainst(hard, SMALL.afterTheSearch(position, Bot.Level.HARD))
                : SMALL.after(position).flatMap(next -> endsAgainst(hard, next));
    }
}
