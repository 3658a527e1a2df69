package org.arkush.engine.formulas;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.api.Seat;
import org.arkush.engine.Boats;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one formula comes to, and what is refused before a match. */
class FormulaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            size(afloat.filter(ship, ship >= 3)) + 1         @ 3
            sum(afloat) + afloat.size()                      @ 12
            max(afloat) - afloat.min() + min(turn, 5)        @ 3
            2 + max(afloat.filter(ship, ship > 9))           @ 2
            sum(afloat.map(ship, ship > 2, ship * 2))        @ 14
            afloat.all(one, enemy_afloat.exists(other, other == one)) ? 7 : 8 @ 7
            4 in afloat + enemy_afloat ? afloat[1] : seat    @ 3
            int(sum(afloat) * 0.5) + 7 / 2                   @ 7
            turn < 1.5 && turn == 1.0 ? standard + 1 : 9     @ 2
            turn ≥ 1 && ‘a’ ≠ “b” ? 2 × 3 − 1 : 9            @ 5
            """)
    void aWholeNumberIsWorkedOut(String formula, int shots) {
        assertThat(shotsUnder("formula.shots-in-turn=" + formula)).isEqualTo(shots);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            standard * 2 + 1                @ 6
            10 - standard / 2               @ 8.75
            standard + standard             @ 5
            seat * 1.5 + 1                  @ 2.5
            7                               @ 7
            10.0 / 3                        @ 3.33
            double(seat) / 4                @ 0.25
            seat == 1 ? 7.5 : 4             @ 7.5
            seat == 2 ? standard : 24       @ 24
            standard > 2 ? 1 : 0            @ 1
            max(standard, 3) + min(0.5, 1)  @ 3.5
            sum([1, 0.25, standard])        @ 3.75
            -standard + int(standard) * 2   @ 1.5
            """)
    void wholeNumbersAndFractionsMixInALength(String formula, double range) {
        assertThat(Boats.setup("formula.range=" + formula).ask(Boats.RANGE, Seat.ONE))
                .isEqualTo(range);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            1 + size(aflot)            @ At character 10: There is no fact “aflot”. Did you mean “afloat”?
            answer == 'sunk' ? 1 : 2   @ At character 1: There is no fact “answer”.
            1 + summ(afloat)           @ At character 5: “summ” cannot be used like this. Did you mean “sum”?
            sum(afloat) + su(afloat)   @ At character 15: “su” cannot be used like this.
            size(string(turn))         @ At character 6: “string” cannot be used like this.
            turn = 1 ? 2 : 3           @ At character 6: “= 1 ? 2 : 3” cannot be read.
            turn > 1 and turn < 3      @ At character 10: “and turn < 3” cannot be read.
            size(afloat                @ The formula is not finished.
            afloat + 1                 @ At character 8: The values on either side of “+ 1” do not go together
            0.5 + afloat.size          @ do not go together
            turn > 3                   @ The answer must be a whole number, but this formula gives yes or no.
            afloat                     @ but this formula gives a list of numbers.
            'two'                      @ but this formula gives a word.
            turn * 1.5                 @ but this formula gives a number that may have a fraction.
            null                       @ A formula cannot have “null”.
            size({1: 2})               @ At character 6: A formula cannot have “{1: 2})”.
            size([afloat, afloat])     @ A formula cannot have “[afloat, afloat]”.
            size(afloat.map(a, afloat)) @ A formula cannot have
            size(turn > 1 ? afloat : 0.5) @ A formula cannot have
            size('a' + 'b')            @ do not go together
            size(afloat.map(a, size(__result__))) @ There is no fact “__result__”.
            2 // two                   @ A formula cannot have a comment.
            """)
    void aFaultIsNamedWithItsPlace(String formula, String cause) {
        assertThat(refusalOf(() -> Boats.setup("formula.shots-in-turn=" + formula)))
                .startsWith("Option “formula.shots-in-turn”: ")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            1.0 / 0.0 > 9 ? 5 : 6                     @ 1
            0 * 100.0 / (turn - 1) > 90 ? 5 : 6       @ 1
            turn / 0.0 > 9 ? 5 : 6                    @ 1
            1.0 / (1.0 / 0) == 0.0 ? 5 : 6            @ 1
            1e300 * 1e300 > 9 ? 5 : 6                 @ 1
            sum([1e308, 1e308]) > 9 ? 5 : 6           @ 1
            double('NaN') > 9 ? 5 : 6                 @ 1
            afloat.exists(a, a / 0.0 > 9) ? 5 : 6     @ 1
            turn == 1 || 1.0 / 0 > 9 ? 5 : 6          @ 5
            1 / 0 > 9 || turn == 1 ? 5 : 6            @ 5
            1.0 / 0 > 9 || turn == 1 ? 5 : 6          @ 5
            """)
    void aFractionThatIsNoNumberFailsAsAWholeNumberDoes(String formula, int shots) {
        assertThat(shotsUnder("formula.shots-in-turn=" + formula)).isEqualTo(shots);
    }

    @Test
    void inAMatchFromAnEarlierReleaseItIsStillInfinite() {
        Setup setup =
                Setup.of(Boats.proposal("formula.range=1.0 / 0 > 9 ? 5 : 6").begunOn("1.1.0"), Boats.catalogue());
        assertThat(setup.ask(Boats.RANGE, Seat.ONE)).isEqualTo(5);
    }

    @Test
    void anUnknownQuestionGetsTheNearest() {
        assertThat(refusalOf(() -> Boats.setup("formula.shot-in-turn=2"))).endsWith("Did you mean “shots-in-turn”?");
    }

    @Test
    void itHasAtMost500CharactersAsItIsKept() {
        String longest = "1" + " + 0 * size(enemy_afloat) * 100".repeat(16) + " +1";
        assertThat(longest).hasSize(500);
        assertThat(shotsUnder("formula.shots-in-turn=" + longest)).isEqualTo(2);
        assertThat(refusalOf(() -> shotsUnder("formula.shots-in-turn=" + longest + "0")))
                .endsWith("longer than 500 characters.");
        assertThat(refusalOf(() -> shotsUnder("formula.wins=" + longest.replace(" +1", " ≥1"))))
                .endsWith("longer than 500 characters.");
    }

    @Test
    void whatWouldTakeLongIsRefused() {
        String threeDeep = "afloat.all(a, afloat.all(b, afloat.all(c, a + b + c > sum(afloat))))";
        assertThat(refusalOf(() -> Boats.setup("formula.wins=" + threeDeep))).contains("would take too long");
        String doubling = "[1,1]" + ".map(a,sum([a,a]".repeat(14) + "))".repeat(14);
        assertThat(refusalOf(() -> Boats.setup("formula.wins=size(" + doubling + ")>0")))
                .contains("would take too long");
        assertThat(refusalOf(() -> Boats.setup("formula.wins=" + "(".repeat(240) + "true" + ")".repeat(240))))
                .contains("too many parts");
    }

    @Test
    void wordsCannotGrowBehindATypeThatIsNotFixed() {
        String growing = "size(['aaaa', 0.5].filter(w, w == 'aaaa')" + ".map(w,w+w+w+w+w+w+w+w)".repeat(15) + ") + 1";
        assertThat(shotsUnder("formula.shots-in-turn=" + growing))
                .as("standard")
                .isEqualTo(1);
    }

    @Test
    void listsThatTurnOutTooLongForItsLoopsLeaveTheStandard() {
        String pairs = "formula.shots-in-turn=afloat.all(a, afloat.all(b, a == b)) ? 2 : 3";
        assertThat(shotsUnder(pairs, "fleet=" + "1,".repeat(30))).isEqualTo(2);
        assertThat(shotsUnder(pairs, "fleet=" + "1,".repeat(65))).isEqualTo(1);
        assertThat(shotsUnder(
                        "formula.shots-in-turn=size(afloat.filter(a, a == 1)) / 100", "fleet=" + "1,".repeat(300)))
                .isEqualTo(3);
    }

    private static int shotsUnder(String... settings) {
        return ((Boats.Sea)
                        new Referee(Boats.setup(settings), Seed.ZERO).start().state())
                .shots();
    }
}
