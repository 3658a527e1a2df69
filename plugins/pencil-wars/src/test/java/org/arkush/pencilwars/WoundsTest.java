package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.sheet.Point;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WoundsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            head.wound=kill                    | 40 20 | head k1,killed k1 | killed
            head.wound=none                    | 40 20 | ''                | health 5
            head.wound=stun; head.turns=1      | 40 20 | head k1           | health 5, no attack for 1 turn, cannot move for 1 turn
            arm.wound=health                   | 52 41 | arm k1            | health 4
            arm.turns=0                        | 52 41 | arm k1            | health 5, no more attacks
            leg.turns=3                        | 47 60 | leg k1            | health 5, cannot move for 3 turns
            body.wound=health                  | 40 45 | body k1           | health 4
            seat2.leg.wound=none               | 47 60 | ''                | health 5
            seat1.leg.wound=none               | 47 60 | leg k1            | health 5, cannot move
            seat2.head.size=10                 | 47.5 20  | head k1        | health 4
            seat2.head.size=10                 | 47.51 20 | ''             | health 5
            seat1.cross=11                     | 55 20    | head k1        | health 4
            seat2.cross=11                     | 55 20    | ''             | health 5
            """)
    void aCrossDoesWhatTheOptionsSay(String settings, String cross, String wounds, String condition) {
        Playtest match = Duel.under(settings, "1 strike k1 " + cross, "1 fold");
        assertThat(String.join(",", match.lastEventsWith("unit"))).isEqualTo(wounds);
        assertThat(Duel.roster(match, 2)).containsExactly("knight Arthur: " + condition);
    }

    @Test
    void aLegThatMendsDoesSoAfterItsOwnersTurns() {
        Playtest match = Duel.under("leg.turns=2", Duel.ON_A_LEG, "2 fold", "1 fold");
        assertThat(match.refusal(2, "move k1 257 30")).endsWith("cannot move yet.");
        match.play(2, "fold");
        match.play(1, "fold");
        assertThat(match.answer(2, "move k1 257 30")).isEqualTo("ordered");
    }

    @Test
    void aShortWoundDoesNotMendALongerOne() {
        Playtest match = Duel.under("arm.wound=stun; arm.turns=1", Duel.ON_A_LEG, "2 fold", Duel.ON_AN_ARM, "2 fold");
        assertThat(Duel.roster(match, 2)).containsExactly("knight Arthur: health 5, cannot move");
    }

    @Test
    void onlyAWoundThatTakesHealthRenewsPatience() {
        String settings = "patience=1; head.wound=stun; arm.wound=health";
        assertThat(Duel.under(settings, Duel.ON_AN_ARM).isOver()).isFalse();
        assertThat(Duel.under(settings, Duel.ON_THE_HEAD).isOver()).isTrue();
    }

    /** The enemy's head spans 50.5 to 69.5 mm from the archer's, whose line starts at 9.5. */
    @ParameterizedTest
    @CsvSource({"dash=20; gap=41, ''", "dash=41; gap=41, head a1", "dash=20; gap=40, head a1", "dash=5; gap=0, head a1"
    })
    void aLineHasTheDashesThatTheOptionsSay(String settings, String wounds) {
        Playtest match = Playtest.of(
                Duel.header("knight.count=0; archer.count=1; " + settings),
                "1 place a1 20 100\n1 ready\n2 place a1 217 100\n2 ready\n1 shoot a1 140 100\n1 fold");
        assertThat(String.join(",", match.lastEventsWith("unit"))).isEqualTo(wounds);
    }

    @Test
    void theComputerAimsAtThePartThatMattersMost() {
        Playtest match = Duel.under("head.wound=none; leg.wound=kill; knight.move=0");
        List<String> words = Move.of(match.botMove(1, Bot.Level.HARD)).words();
        assertThat(Point.read(words.subList(1, 3)).distanceTo(new Point(40, 55)))
                .isLessThan(17);
    }

    @Test
    void theRulesSayWhatEachWoundDoes() {
        assertThat(Duel.under("head.wound=kill; arm.wound=stun; arm.turns=1; body.wound=health")
                        .rules())
                .contains(
                        "A hit on the head kills. A hit on an arm stops the soldier from attacking and moving for 1 turn. "
                                + "A hit on a leg stops the soldier from moving for good. A hit on the body takes 1 health.");
    }
}
