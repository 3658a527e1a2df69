package org.arkush.fiveinarow;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FiveInARowTest implements PluginChecks {
    @ParameterizedTest
    @ValueSource(strings = {"D8 E8 F8 G8 H8", "H1 H2 H3 H5 H4", "A15 B14 C13 D12 E11", "C3 D4 E5 G7 H8 F6"})
    void fiveOrMoreInALineWin(String cells) {
        Playtest match = Playtest.of("game five-in-a-row", "set first=2");
        int row = 1;
        for (String cell : Splitter.on(' ').split(cells)) {
            match.play(2, "mark " + cell);
            if (!match.isOver()) {
                match.play(1, "mark O" + (row += 2));
            }
        }
        assertThat(match.winners()).containsExactly(2);
    }

    @Test
    void aCellIsMarkedOnceAndALineMustFitTheBoard() {
        assertThat(Playtest.of("game tic-tac-toe", "set first=1", "1 mark B2").refusal(2, "mark b2"))
                .isEqualTo("B-2 is already taken.");
        assertThat(Playtest.setupRefusal("game five-in-a-row", "set size=4"))
                .get()
                .asString()
                .contains("does not fit");
    }

    @Property(seed = "1", tries = 5)
    void twoHardBotsFillTheSmallBoardInADraw(@ForAll long seed) {
        assertThat(Playtest.of("game tic-tac-toe", "seed " + seed)
                        .playOut((match, seat) -> match.botMove(seat, Bot.Level.HARD))
                        .winners())
                .isEmpty();
    }

    @Property(seed = "1", tries = 2)
    void theHardBotBeatsTheEasyOneEvenGoingSecond(@ForAll long seed) {
        Playtest played = Playtest.of("game five-in-a-row", "set first=1", "seed " + seed)
                .playOut((match, seat) -> match.botMove(seat, seat == 1 ? Bot.Level.EASY : Bot.Level.HARD));
        assertThat(played.winners()).containsExactly(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1 B2 C3", "B1 B2 A2", "B2 A1 C3"})
    void theHardBotSeesEveryTrapOfTheSmallBoard(String opening) {
        Playtest match = Playtest.of("game tic-tac-toe", "set first=1");
        Splitter.on(' ')
                .split(opening)
                .forEach(cell -> match.play(match.waiting().get(0), "mark " + cell));
        assertThat(match.playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD))
                        .winners())
                .isEmpty();
    }

    @Test
    void theSmallHeadStartIsASecondMarkAwayFromTheFirst() {
        Playtest match = Playtest.of(
                "game five-in-a-row", "set seat2.head-start=small", "set first=1", "1 mark A1", "2 mark H8");
        assertThat(match.rules())
                .contains(
                        "Player 2 has 1 extra move in the first turn.",
                        "Player 2’s first 2 marks must be at least 3 cells apart.");
        assertThat(match.refusal(2, "mark J10")).contains("too near");
        assertThat(Playtest.of(match.record(), "2 mark K8", "1 mark A2", "2 mark H9")
                        .waiting())
                .containsExactly(1);
    }

    @Test
    void whereNoCellIsFarEnoughTheFarthestWillDo() {
        assertThat(Playtest.of(
                                "game tic-tac-toe",
                                "set seat1.head-start=small",
                                "set first=1",
                                "1 mark B2",
                                "1 mark A1")
                        .waiting())
                .containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"15,6,3,1", "15,5,3,2", "15,4,1,1", "15,3,1,2", "3,3,1,1"})
    void theBigHeadStartNeverLeavesARowThatCannotBeStopped(int size, int line, int extra, int apart) {
        String record = Playtest.of(
                        "game five-in-a-row", "set size=" + size, "set line=" + line, "set seat1.head-start=big")
                .record();
        assertThat(record).contains("set seat1.extra-moves=" + extra);
        assertThat(record.contains("set seat1.apart=" + apart)).isEqualTo(apart > 1);
    }

    @Test
    void aWholeLineInTheFirstTurnIsRefused() {
        assertThat(Playtest.setupRefusal("game tic-tac-toe", "set seat2.extra-moves=2"))
                .get()
                .asString()
                .contains("Player 2 would win at once");
    }

    @Test
    void aFormulaKnowsTheLongestRows() {
        Playtest match = Playtest.of(
                "game five-in-a-row",
                "set first=1",
                "set formula.moves-in-turn=enemy_longest > longest + 1 ? 2 : 1",
                "1 mark H8",
                "2 mark A1",
                "1 mark I7",
                "2 mark A5",
                "1 mark G9",
                "2 mark F10");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void theSearchFindsAWinThatOnlyAFormulaAllows() {
        Playtest match = Playtest.of(
                "game tic-tac-toe", "set first=1", "set formula.wins=standard || (last_row == 3 && last_column == 2)");
        assertThat(match.botMove(1, Bot.Level.NORMAL)).isEqualTo("mark B-3");
    }
}
