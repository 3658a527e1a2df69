package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Panel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sea battle for three and four. */
class MoreThanTwoTest {
    private static final String THREE = "game sea-battle\nset labels=latin\nset first=1\nset fleet=2,1\nset players=3";
    private static final String PLACED = "1 place A1:B1 J10\n2 place A3:B3 J10\n3 place A3:A4 E5";
    private static final String SECOND_IS_OUT = "1 fire A3\n1 fire B3\n1 fire J10";

    @Test
    void oneCallIsAnsweredByEveryOtherSeaAndAHitOnAnyEarnsAnother() {
        Playtest match = Playtest.of(THREE, PLACED);
        assertThat(match.play(1, "fire A4")).containsExactly("miss", "hit");
        assertThat(match.lastEventsWith("sea")).containsExactly("miss 2", "hit 3");
        assertThat(match.history(0))
                .endsWith(
                        "Player 1 fires at A-4 in Player 2’s sea: miss.",
                        "Player 1 fires at A-4 in Player 3’s sea: hit.");
        assertThat(match.events())
                .filteredOn(event -> event.kind().equals(Answer.HIT))
                .map(Answer::ownerIn)
                .containsExactly(new Seat(3));
        assertThat(match.waiting()).containsExactly(1);
        assertThat(match.play(1, "fire A1")).containsExactly("miss", "miss", "turn");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aCellIsPassedOverWhereItIsClosedAndRefusedOnceItIsClosedEverywhere() {
        Playtest match = Playtest.of(THREE, PLACED, "1 fire G7");
        assertThat(firing(match, 2).among()).hasSize(100);
        match.play(2, "fire G7");
        assertThat(match.lastEventsWith("sea")).containsExactly("miss 1");
        assertThat(Charts.cells(match, 0, 1, "last shot")).containsExactly("G-7");
        assertThat(Charts.cells(match, 0, 3, "last shot")).isEmpty();
        assertThat(firing(match, 3).among()).hasSize(99);
        assertThat(match.refusal(3, "fire G7")).isEqualTo("G-7 has already been fired at in every enemy’s sea.");
    }

    @Test
    void aSunkSeatIsOutAndTheLastOneInWins() {
        Playtest match = Playtest.of(THREE, PLACED, SECOND_IS_OUT);
        assertThat(match.history(0)).endsWith("Player 2 has no ships left, and is out.");
        assertThat(match.scene(1).panels())
                .map(panel -> match.say(panel.title()))
                .containsExactly("Your sea", "Player 2’s sea (out)", "Player 3’s sea");
        assertThat(match.play(1, "fire G7")).containsExactly("miss", "turn");
        assertThat(match.waiting()).containsExactly(3);
        List.of("A1", "B1", "J10").forEach(cell -> match.play(3, "fire " + cell));
        assertThat(match.winners()).containsExactly(3);
    }

    @Test
    void oneCallCanSinkTheLastTwoEnemiesAtOnce() {
        assertThat(Playtest.of(THREE.replace("2,1", "1"), "1 place A1\n2 place C3\n3 place C3", "1 fire C3")
                        .winners())
                .containsExactly(1);
    }

    @Test
    void aSeatThatResignsInItsTurnPassesItOnAndItsFleetStaysSecret() {
        Playtest match = Playtest.of(THREE, PLACED, "1 resign");
        assertThat(match.waiting()).containsExactly(2);
        match.play(2, "fire A1");
        assertThat(match.lastEventsWith("sea")).containsExactly("miss 3");
        assertThat(Charts.cells(match, 2, 1, "ship")).isEmpty();
    }

    @Test
    void aSunkSeatDoesNotWinWhenAnotherResigns() {
        assertThat(Playtest.of(THREE, PLACED, SECOND_IS_OUT, "1 resign").winners())
                .containsExactly(3);
    }

    @Test
    void theBattleBeginsWhenTheOnlySeatYetToPlaceResigns() {
        Playtest match = Playtest.of(THREE, "set opening-shots=1", "2 place random\n3 place random", "1 resign");
        assertThat(match.waiting()).containsExactly(2);
        assertThat(match.lastEventsWith("shots")).containsExactly("turn 2");
    }

    @Test
    void aTakebackBringsASunkSeatBack() {
        Playtest match = Playtest.of(THREE, "set takebacks=true", PLACED, SECOND_IS_OUT);
        match.takeBack(1);
        match.play(1, "fire G7");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void eachSeaHasItsOwnPencilMarksAndAWoundedOneIsOfferedFirst() {
        Playtest match = Playtest.of(THREE, PLACED, "1 fire A4");
        assertThat(Charts.cells(match, 2, 3, Charts.HINT)).containsExactly("B-3", "B-5");
        assertThat(Charts.cells(match, 3, 2, Charts.HINT)).isEmpty();
        assertThat(firing(match, 1).panel()).isEqualTo("sea-3");
        assertThat(firing(match, 1).otherPanels()).containsExactly("sea-2");
        assertThat(match.scene(2).panels()).map(Panel::id).containsExactly("sea-2", "sea-1", "sea-3");
    }

    @Test
    void theRulesSayHowACallWorksAndWhoseFleetDiffers() {
        assertThat(Playtest.of(THREE, "set seat3.fleet=1").rules())
                .contains(
                        "Player 3 has 1 ship of 1 cell.",
                        "A player whose whole fleet is sunk is out, and the last one in wins.")
                .anyMatch(sentence -> sentence.startsWith("A shot falls on that cell of every other sea"));
    }

    @Test
    void fourPlayToTheEndAndEachSunkSeatIsOutOnce() {
        Playtest match = Playtest.of(
                        "game sea-battle", "set players=4", "set width=6", "set height=6", "set fleet=3,2,1", "seed 1")
                .playOut(Playtest::randomMove);
        assertThat(match.winners()).hasSize(1);
        assertThat(match.events())
                .filteredOn(event -> event.kind().equals(SeaActions.OUT))
                .map(event -> event.seat().number())
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(match.winners());
        assertThat(Playtest.of(match.record()).winners()).isEqualTo(match.winners());
    }

    @Test
    void formulasCountCallsAndOnlyTheSeatsOwnHits() {
        String formula = "set formula.shots-in-turn=1 + 10 * shots + hits";
        Playtest match = Playtest.of(THREE, formula, PLACED, "1 fire A3\n1 fire G7", "2 fire A4\n2 fire G7");
        match.play(3, "fire H8");
        assertThat(match.lastEventsWith("shots")).containsExactly("turn 23");
    }

    @Test
    void aFormulaAboutASingleEnemyIsRefused() {
        assertThat(Playtest.setupRefusal(THREE, "set formula.wins=size(enemy_lost) > 0")
                        .orElseThrow())
                .contains("It needs “enemy_lost”, which is about a single opponent, so it is for two players only.");
    }

    @ParameterizedTest
    @CsvSource({"EASY, GENTLE", "NORMAL, EASY", "HARD, NORMAL"})
    void aLevelWinsMoreThanItsThirdAgainstTwoOfTheLevelBelow(Bot.Level stronger, Bot.Level weaker) {
        long wins = IntStream.range(0, 15)
                .filter(seed -> Playtest.of("game sea-battle", "set players=3", "seed " + seed)
                        .playOut((match, seat) -> match.botMove(seat, seat == 1 ? stronger : weaker))
                        .winners()
                        .contains(1))
                .count();
        assertThat(wins).isGreaterThan(5);
    }

    private static Input.Cells firing(Playtest match, int seat) {
        return (Input.Cells) match.scene(seat).prompts().get(0).input();
    }
}
