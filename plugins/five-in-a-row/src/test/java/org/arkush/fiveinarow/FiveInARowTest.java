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
                .isEqualTo("B-2 is taken.");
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
}
