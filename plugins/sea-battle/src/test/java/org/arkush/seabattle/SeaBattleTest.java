package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeaBattleTest implements PluginChecks {
    private static final String FLEET = "Р1:П1 Р3:С3 Р5:С5 Р7:Е7 Р9:Е9 Б1:Б2 А1 А3 А5 Л9";
    private static final String SMALL =
            "game sea-battle\nset width=5\nset height=5\nset fleet=2,1\nset labels=latin\nset first=1";

    @Override
    public List<String> setups() {
        return List.of(
                SMALL + "\nset shapes=bent\nset touching=any\nset again=false",
                SMALL + "\nset ships.hook.shape=H./XX\nset ships.hook.touching=corners\nset seat2.head-start=big");
    }

    @Test
    void aPlayerShootsUntilTheFirstMiss() {
        Playtest match = Playtest.of("game sea-battle", "set first=2", "2 place " + FLEET, "1 place " + FLEET);
        assertThat(match.refusal(1, "fire Б-1")).isEqualTo("It is not your turn.");
        assertThat(Stream.of("Б-1", "Б-2", "А-1", "К-1").map(cell -> match.answer(2, "fire " + cell)))
                .containsExactly("hit", "sunk", "sunk", "miss");
        assertThat(match.waiting()).containsExactly(1);
    }

    @Test
    void withoutAgainAHitPassesTheTurn() {
        Playtest match = Playtest.of(SMALL, "set again=false", "1 place A1:B1 E5", "2 place A1:B1 E5", "1 fire A1");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void sinkingTheWholeFleetWinsAndShowsBothFleets() {
        Playtest match = Playtest.of(SMALL, "1 place A1:B1 E5", "2 place C3:C4 E1", "1 fire C3", "1 fire C4");
        assertThat(Charts.cells(match, 2, 1, "ship")).isEmpty();
        match.play(1, "fire E1");
        assertThat(match.winners()).containsExactly(1);
        assertThat(Charts.cells(match, 2, 1, "ship")).containsExactly("A-1", "B-1", "E-5");
    }

    @Test
    void aSecondShotAtACellIsRefusedAndTheShipFloats() {
        Playtest match = Playtest.of(SMALL, "1 place A1:B1 E5", "2 place A1:B1 E5", "1 fire A1");
        assertThat(match.refusal(1, "fire a-1")).isEqualTo("You have already fired at A-1.");
        assertThat(match.answer(1, "fire B1")).isEqualTo("sunk");
    }

    @Test
    void aShotAtACellThatMustBeEmptyIsALegalMiss() {
        assertThat(Playtest.of(SMALL, "1 place A1:B1 E5", "2 place A1:B1 E5", "1 fire E5")
                        .answer(1, "fire D4"))
                .isEqualTo("miss");
    }

    @Test
    void bothSeatsPlaceAtOnceAndPlacingIsFinal() {
        Playtest match = Playtest.of(SMALL);
        assertThat(match.waiting()).containsExactly(1, 2);
        assertThat(match.refusal(1, "fire A1")).isEqualTo("Place your fleet first.");
        match.play(2, "place random");
        match.play(1, "place RANDOM");
        assertThat(match.refusal(1, "place random")).isEqualTo("Your fleet is already placed.");
        assertThat(match.record()).doesNotContainIgnoringCase("random");
    }

    @Test
    void aSeatMayResignInSetUpAndOutOfTurn() {
        assertThat(Playtest.of(SMALL, "2 resign").winners()).containsExactly(1);
        assertThat(Playtest.of(SMALL, "1 place random", "2 place random", "2 resign")
                        .winners())
                .containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            none    | straight | A1:C1 D2       | The ships on A1:C1 and D2 touch.
            corners | straight | A1:C1 D2       | accepted
            corners | straight | A1:C1 C2       | The ships on A1:C1 and C2 touch.
            any     | straight | C2 C1:A1       | accepted
            any     | straight | A1:C1 B1       | The ships on A1:C1 and B1 overlap.
            none    | straight | A1:B1+B2 E5    | The ship on A1:B1+B2 has a shape that these rules do not allow.
            none    | bent     | A1:B1+B2 E5    | accepted
            none    | bent     | A1:A3 E5       | accepted
            none    | bent     | A1:B1+C2 E5    | The cells of the ship on A1:B1+C2 must share sides.
            none    | straight | A1:B1 E5       | The fleet needs ships of sizes 3, 1, but you gave 2, 1.
            none    | straight | A1:C1 F1       | There is no column F. The columns are A B C D E.
            """)
    void aFleetIsHeldToTheOptions(String touching, String shapes, String ships, String verdict) {
        Playtest match = Playtest.of(SMALL.replace("2,1", "3,1"), "set touching=" + touching, "set shapes=" + shapes);
        assertThat(verdict.equals("accepted") ? match.answer(1, "place " + ships) : match.refusal(1, "place " + ships))
                .isEqualTo(verdict.replace("accepted", "placed"));
    }

    @ParameterizedTest
    @CsvSource({
        "republic,4,РЕСП",
        "republic,13,РЕСПУБЛІКАВГҐ",
        "ukrainian,10,АБВГҐДЕЄЖЗ",
        "LATIN,3,ABC",
        "cab,6,CABDEF",
        "їжак,6,ЇЖАКБВ"
    })
    void aWordOfLabelsIsCutOrContinued(String labels, int width, String letters) {
        Playtest match = Playtest.of("game sea-battle", "set fleet=1", "set labels=" + labels, "set width=" + width);
        assertThat(((GridPanel) match.scene(1).panels().get(0)).grid().letters())
                .isEqualTo(letters);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            width=4;height=4;fleet=5         | A ship of 5 cells does not fit a sea of 4×4
            width=3;height=3;fleet=1,1,1,1,1 | A sea of 3×3 has no room for 5 ships of 1 cell
            fleet=5,5,5,5,5,4,4,4,4,4,4      | A sea of 10×10 has no room
            width=27                         | not a whole number from 3 to 26
            labels=мама                      | has the letter М twice
            labels=a1                        | a word of letters
            labels=αβγ                       | too short for 10 columns
            """)
    void impossibleOptionsAreRefusedBeforeTheMatch(String settings, String reason) {
        assertThat(Playtest.setupRefusal("game sea-battle", ("set " + settings).replace(";", "\nset ")))
                .get()
                .asString()
                .contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "width=3;height=3;fleet=1,1,1,1",
                "fleet=5,4,4,3,3,3,2,2,2,2",
                "width=3;height=3;fleet=3,3,3;touching=any",
                "width=5;height=5;fleet=12,7;shapes=bent"
            })
    void aTightFleetIsStillDealt(String settings) {
        for (int seed = 0; seed < 5; seed++) {
            assertThat(Playtest.of("game sea-battle", "seed " + seed, ("set " + settings).replace(";", "\nset "))
                            .answer(1, "place random"))
                    .isEqualTo("placed");
        }
    }

    @Test
    void onSevenByTwelveALetterIsAColumnAndANumberIsARow() {
        Playtest match = Playtest.of(
                "game sea-battle", "set width=7", "set height=12", "set fleet=1", "set labels=latin", "1 place G12");
        assertThat(((GridPanel) match.scene(1).panels().get(0)).marks().get(0).place())
                .isEqualTo(Piece.of(new Cell(6, 11)));
    }

    @Test
    void matchesThatDifferOnlyInUnhitShipsLookTheSameToTheEnemyAndToSpectators() {
        Function<String, Playtest> withSecret = hidden -> Playtest.of(
                SMALL,
                "1 place A1:B1 E5",
                "2 place A1:A2 " + hidden,
                "1 fire A1",
                "1 fire C3",
                "2 fire A1",
                "2 fire C1");
        Playtest one = withSecret.apply("E5");
        Playtest other = withSecret.apply("D1");
        assertThat(one.seenBy(1)).isEqualTo(other.seenBy(1));
        assertThat(one.seenBy(0)).isEqualTo(other.seenBy(0));
        assertThat(one.botMove(1, Bot.Level.HARD)).isEqualTo(other.botMove(1, Bot.Level.HARD));
        assertThat(one.seenBy(2)).isNotEqualTo(other.seenBy(2));
    }
}
