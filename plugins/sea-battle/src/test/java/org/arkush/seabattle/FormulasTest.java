package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasTest {
    private static final String SEA = "game sea-battle\nset labels=latin\nset first=1\nset fleet=3,2,1";
    private static final String PLACED = "1 place A1:C1 A3:B3 J10\n2 place A1:C1 A3:B3 J10";

    private static Playtest under(String formula, String cells) {
        Playtest match = Playtest.of(SEA, "set " + formula, PLACED);
        Pattern.compile("\\S+")
                .matcher(cells)
                .results()
                .forEach(cell -> match.play(match.waiting().get(0), "fire " + cell.group()));
        return match;
    }

    private static List<String> shotsOfEachTurn(Playtest match) {
        return match.events().stream()
                .filter(event -> event.kind().equals(SeaActions.TURN_STARTS))
                .map(event -> event.field("shots"))
                .toList();
    }

    @Test
    void aSalvoShrinksAsBigShipsSink() {
        assertThat(shotsOfEachTurn(
                        under("formula.shots-in-turn=size(afloat.filter(ship, ship >= 3)) + 1", "A1 B1 C1 E5 F5")))
                .containsExactly("2", "1");
    }

    @Test
    void eachSeatCountsItsOwnTurnsFromOne() {
        assertThat(shotsOfEachTurn(under("formula.shots-in-turn=turn", "A5 A5 B5 C5 B5 C5")))
                .containsExactly("1", "1", "2", "2", "3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            answer == 'sunk'                        ; J10    ; 1
            answer == 'sunk'                        ; A1     ; 2
            answer == 'miss' && turn == 1           ; E5     ; 1
            enemy_afloat == [3, 2] && enemy_lost == [1] && lost == [] ; J10 ; 1
            hits == 1 && shots == 1 && enemy_shots == 0 ; A1 ; 1
            standard && shots_in_turn < 2           ; A1 B1  ; 2
            column == 2 && row == 5                 ; B5     ; 1
            """)
    void whetherAShotEarnsAnotherIsAskedOfTheBattleAfterIt(String formula, String cells, int next) {
        assertThat(under("formula.earns-another=" + formula, cells).waiting()).containsExactly(next);
    }

    @Test
    void aFormulaCanWinTheBattleEarly() {
        String formula = "formula.wins=standard || size(enemy_afloat) <= 2";
        assertThat(under(formula, "A3").isOver()).isFalse();
        assertThat(under(formula, "A3 B3").winners()).containsExactly(1);
    }

    @Test
    void nobodyWinsBeforeTheFirstMoveOfTheFightAndTwoAtOnceAreADraw() {
        String formula = "formula.wins=standard || size(enemy_afloat) <= 5";
        assertThat(under(formula, "").isOver()).isFalse();
        Playtest match = under(formula, "E5");
        assertThat(match.isOver()).isTrue();
        assertThat(match.winners()).isEmpty();
    }

    @Test
    void aFormulaTellsAShipOfItsOwnKindFromAnotherOfItsSize() {
        String flagship = "set ships.flagship.shape=XX";
        String placed = "1 place A1:C1 A3:B3 J10 flagship=A5:B5\n2 place A1:C1 A3:B3 J10 flagship=A5:B5";
        Playtest match = Playtest.of(
                SEA,
                flagship,
                "set formula.wins='flagship' in enemy_lost_kinds && 'flagship' in afloat_kinds",
                placed,
                "1 fire A3\n1 fire B3\n1 fire A5");
        assertThat(match.isOver()).isFalse();
        match.play(1, "fire B5");
        assertThat(match.winners()).containsExactly(1);

        String another = "set formula.earns-another=sunk_kind != 'flagship'";
        match = Playtest.of(SEA, flagship, another, placed, "1 fire A3\n1 fire B3\n1 fire A5\n1 fire B5");
        assertThat(match.waiting()).containsExactly(2);

        assertThat(Playtest.setupRefusal(SEA, flagship, "set formula.wins='flagshp' in lost_kinds")
                        .orElseThrow())
                .contains("flagshp", "flagship");
    }

    @Test
    void aFormulaSaysWhatSinksAShip() {
        assertThat(under("formula.sinks=standard || wounds > whole", "A1").answer(1, "fire C1"))
                .isEqualTo("sunk");
    }

    @Test
    void dealingKeepsToWhereAFormulaLetsShipsLie() {
        Playtest match = Playtest.of(SEA, "set formula.may-lie=top == 10 && left > 1 && right < 10", "1 place random");
        assertThat(Charts.cells(match, 1, 1, "ship")).hasSize(6).allMatch(cell -> cell.matches("[B-I]-10"));
        assertThat(match.refusal(2, "place A1:C1 A3:B3 J10")).isEqualTo("The rules forbid a ship on A1:C1.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            formula.wins=standard && turn > 3    ; The first player to sink the whole enemy fleet wins.
            seat2.formula.earns-another=false    ; A hit earns another shot.
            formula.earns-another=false          ; A hit earns another shot.
            formula.sinks=standard || wounds > 1 ; The answer to a shot is “miss” or “hit”, or “sunk” once every cell of a ship has been hit.
            """)
    void theRulesDoNotStateWhatAFormulaHasMadeUntrue(String formula, String sentence) {
        assertThat(Playtest.of(SEA).rules()).contains(sentence);
        assertThat(under(formula, "").rules()).doesNotContain(sentence);
    }
}
