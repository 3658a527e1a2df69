package org.arkush.noughtsandcrosses;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenMatch;
import org.arkush.engine.referee.Position;
import org.arkush.fiveinarow.Board;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.arkush.testkit.Positions;
import org.junit.jupiter.api.Test;

class RowRulesTest implements PluginChecks {
    private static final String FOUR = "game four-in-a-row\nset first=1";

    @Test
    void aMarkDropsDownItsColumnAndNeverHangs() {
        Playtest match = Playtest.of(FOUR, "1 mark d", "2 mark D5", "1 mark Д");

        assertThat(match.record()).contains("mark D-6", "mark D-5", "mark D-4");
        assertThat(match.refusal(2, "mark A1")).startsWith("A-1 has nothing under it");
        assertThat(match.refusal(2, "mark D6")).isEqualTo("D-6 is already taken.");
        assertThat(match.refusal(2, "mark H")).startsWith("There is no column H");
        assertThat(Playtest.of(match.record(), "2 mark D", "1 mark D", "2 mark D")
                        .refusal(1, "mark D"))
                .isEqualTo("There is no room in column D.");
    }

    @Test
    void underAnExactLineSixDoNotWinAndFiveDo() {
        Playtest match = Playtest.of("game five-in-a-row", "rule exact-line", "set first=1");
        int row = 0;
        for (String cell : List.of("A1", "B1", "C1", "E1", "F1", "D1", "A2", "A3", "A4")) {
            match.play(1, "mark " + cell);
            match.play(2, "mark " + (row % 2 == 0 ? "N" : "K") + ++row);
        }
        match.play(1, "mark A5");

        assertThat(match.winners()).containsExactly(1);
        assertThat(match.rules()).anyMatch(sentence -> sentence.startsWith("The first to get exactly 5"));
    }

    @Test
    void afterTheVeryFirstMarkEachTurnHasTwo() {
        assertThat(Playtest.of("game six-in-a-row", "set first=2", "2 mark J10", "1 mark A1", "1 mark A2", "2 mark S19")
                        .waiting())
                .containsExactly(2);
    }

    @Test
    void fourInARowHasItsKnownNumberOfPositionsAfterEightMarks() {
        Positions tree = Positions.of(FOUR);
        Collection<Position> level = List.of(tree.start());
        for (int marks = 0; marks < 8; marks++) {
            Map<Object, Position> next = new HashMap<>();
            level.stream()
                    .flatMap(tree::after)
                    .forEach(each -> next.put(Positions.in(each, Board.class).marks(), each));
            level = next.values();
        }

        assertThat(level).hasSize(184_275);
    }

    @Property(seed = "1", tries = 25)
    void theSolverAgreesWithTryingEveryMove(@ForAll long seed) {
        Positions tree = Positions.of(FOUR, "set width=5", "set height=4");
        Position position = tree.atRandom(11, seed);
        OpenMatch match = (OpenMatch) position.state();
        List<ListedMove> best =
                position.status().isOver() ? List.of() : FourInARowSolver.best(match, tree.moves(position));
        int truth = tree.worthTo(match.mover(), position);

        assertThat(best.isEmpty()).isEqualTo(position.status().isOver() || truth < 0);
        assertThat(best)
                .allSatisfy(move -> assertThat(tree.worthTo(match.mover(), tree.after(position, move)))
                        .isEqualTo(truth));
    }

    @Test
    void hardKeepsAWonGameFromTheFifteenthMarkOn() {
        Playtest match = Playtest.of(FOUR);
        "DDDDDCCCCEEEEF".chars().forEach(column -> match.play(match.waiting().get(0), "mark " + (char) column));
        int winner = Playtest.of(match.record())
                .playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD))
                .winners()
                .get(0);

        assertThat(match.playOut((play, seat) -> play.botMove(seat, seat == winner ? Bot.Level.HARD : Bot.Level.NORMAL))
                        .winners())
                .containsExactly(winner);
    }
}
