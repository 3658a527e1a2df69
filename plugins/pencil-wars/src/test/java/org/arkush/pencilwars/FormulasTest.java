package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasTest {
    @Test
    void aTurnsLimitKnowsWhichOfTheSeatsOwnTurnsItIs() {
        Playtest match = Duel.under("formula.attacks=turn - 1");
        for (int seat = 1; seat <= 2; seat++) {
            assertThat(match.refusal(seat, seat == 1 ? "strike k1 40 20" : "strike k1 257 20"))
                    .contains("at most 0 attacks");
            match.play(seat, "fold");
        }
        assertThat(match.answer(1, "strike k1 40 20")).isEqualTo("ordered");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            soldier == 'k1' && troop == 'k' && soldier_health == 5 ? 3 : 1 # 2
            distance == 20 && from_fold == 88.5 && from_top == 20 ? 4 : 1  # 1
            turn + folds + quiet_folds + standard                          # 3
            standard - 1                                                   # 4
            """)
    void damageKnowsTheAttackerAndIsAtLeastOne(String formula, int healthLeft) {
        Playtest match = Duel.under("formula.damage=" + formula, "1 move k1 60 20", Duel.ON_THE_HEAD);
        assertThat(Duel.roster(match, 2)).containsExactly("knight Arthur: health " + healthLeft);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            enemy_health == [4] && health == [5]   # 40 20
            enemy_disarmed == 1 && enemy_lame == 0 # 52 41
            enemy_lame > lame && turn == 1         # 47 60
            """)
    void winsSeesTheFoldsWounds(String formula, String cross) {
        assertThat(Duel.under("formula.wins=" + formula, "1 fold").isOver()).isFalse();
        assertThat(Duel.under("formula.wins=" + formula, "1 strike k1 " + cross, "1 fold")
                        .winners())
                .containsExactly(1);
    }

    @Test
    void theFirstDeathCanDecide() {
        Playtest match = Playtest.of(
                Duel.header("knight.count=2; knight.health=1; formula.wins=enemy_fallen == 1 && enemy_alive == 1"),
                "1 place k1 40 20 k2 100 20\n1 ready\n2 place k1 257 20 k2 197 20\n2 ready",
                Duel.ON_THE_HEAD);
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aFormulaCanKeepOneSeatsSoldiersOffSomeGround() {
        Playtest match = Duel.under("seat1.formula.may-stand=from_fold > 100");
        assertThat(match.refusal(1, "move k1 50 20")).contains("does not let");
        match.play(1, "fold");
        assertThat(match.answer(2, "move k1 247 20")).isEqualTo("ordered");
    }

    @Test
    void theRulesStateNothingThatAFormulaHasMadeUntrue() {
        List<String> rules = Duel.under("formula.opening=standard + 2; formula.damage=2; formula.wins=turn > 9")
                .rules();
        assertThat(rules)
                .contains("The very first turn of the match has at most 5 attacks.")
                .noneMatch(rule -> rule.contains("killing every enemy"))
                .filteredOn(rule -> rule.contains("takes 1 health"))
                .singleElement()
                .asString()
                .endsWith("Another rule of this match may change that.");
    }
}
