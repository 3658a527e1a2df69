package org.arkush.noughtsandcrosses;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class SignsTest {
    private static Playtest written(String header, String moves) {
        Playtest match = Playtest.of(header, "set first=1");
        Splitter.on(',').split(moves).forEach(move -> match.play(match.waiting().get(0), "write " + move));
        return match;
    }

    @Test
    void orderWinsWithExactlyFiveWhoeverWritesTheLast() {
        assertThat(written("game order-and-chaos", "O F1,X A1,X B2,X C3,X D4,x e5")
                        .winners())
                .containsExactly(1);
        assertThat(written("game order-and-chaos", "X A1,X B1,X C1,X E1,X F1,X D1")
                        .isOver())
                .isFalse();
    }

    @Test
    void noHeadStartLetsOrderOpenWithFourInARow() {
        Playtest match = Playtest.of(
                "game order-and-chaos",
                "set first=1",
                "set seat1.head-start=big",
                "1 write X B2",
                "1 write X C2",
                "1 write X D2");

        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void chaosWinsOnAFullBoard() {
        String stripes = Grid.latin(6, 6).cells().stream()
                .map(cell -> "XO".charAt((cell.column() / 2 + cell.row()) % 2) + " "
                        + Grid.latin(6, 6).name(cell))
                .collect(joining(","));

        Playtest match = written("game order-and-chaos", stripes);

        assertThat(match.winners()).containsExactly(2);
        assertThat(match.history(0))
                .startsWith("Player 1 writes a cross in A-1.")
                .endsWith("Player 2 writes a nought in F-6. The board is full, and there are no five in a line.");
    }

    @Test
    void theRulesNameWhoIsOrderWhoeverGoesFirst() {
        assertThat(Playtest.of("game order-and-chaos", "set first=2").rules())
                .contains("Player 1 starts as Order, and Player 2 as Chaos.", "Player 2 goes first.")
                .noneMatch(rule -> rule.contains("first player"));
    }

    @Test
    void aSignIsReadFromACyrillicKeyboardAndAWrongMoveGetsItsCause() {
        Playtest match = written("game order-and-chaos", "х C3,О C4");

        assertThat(match.record()).contains("write X C-3", "write O C-4");
        assertThat(match.refusal(1, "write O C3")).isEqualTo("C-3 is already taken.");
        assertThat(match.refusal(1, "write C5")).contains("such as “write X A-1”");
    }

    @Test
    void everySosThatALetterCompletesScoresAndTheTurnPasses() {
        Playtest match = written("game sos", "S A1,S C3,S A2,S C2,O B2");

        assertThat(match.lastEventsWith("line")).containsExactly("sos A-2 C-2", "sos A-1 C-3");
        assertThat(match.history(0))
                .endsWith(
                        "Player 1 writes O in B-2.",
                        "Player 1 completes an SOS from A-2 to C-2.",
                        "Player 1 completes an SOS from A-1 to C-3.");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void withAgainAScoreEarnsAnotherMoveAndTheMostWin() {
        Playtest match = written("game sos\nset size=3\nset again=true\nset players=3", "S A1,O B1,S C1");
        assertThat(match.waiting()).containsExactly(3);

        assertThat(match.playOut((play, seat) ->
                                "write O " + play.randomMove(seat).substring(8))
                        .winners())
                .containsExactly(3);
    }

    @Property(seed = "1", tries = 20)
    void aFullBoardHasScoredEachSosOnce(@ForAll long seed) {
        Playtest match = Playtest.of("game sos", "set size=5", "seed " + seed).playOut(Playtest::randomMove);
        Grid grid = Grid.latin(5, 5);
        Map<Cell, Character> letters = match.events().stream()
                .filter(event -> event.kind().equals("write"))
                .collect(Collectors.toMap(
                        event -> grid.readCell(event.field("at").substring(2)),
                        event -> event.field("at").charAt(0)));
        long rows = grid.cells().stream()
                .flatMap(cell -> Signs.DIRECTIONS.stream()
                        .map(way -> "" + letters.get(cell.shifted(-way.column(), -way.row())) + letters.get(cell)
                                + letters.get(cell.shifted(way.column(), way.row()))))
                .filter("SOS"::equals)
                .count();

        assertThat(match.events())
                .filteredOn(event -> event.kind().equals("sos"))
                .hasSize((int) rows);
    }
}
