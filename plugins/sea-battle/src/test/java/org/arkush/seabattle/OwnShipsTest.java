package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Touching;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Tally;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OwnShipsTest {
    private static final String SEA = "game sea-battle\nset labels=latin\nset first=1";
    private static final String PLANE = "set ships.plane.name=Plane\nset ships.plane.shape=..H../XXXXX/..X../.XXX.";
    private static final String UPRIGHT = "C1+A2:E2+C3+B4:D4";
    private static final String SUBMARINE =
            "set ships.sub.name=Sub\nset ships.sub.shape=XX\nset ships.sub.touching=any";

    private static String lines(String settings) {
        return ("set " + settings).replace(";", "\nset ");
    }

    @Test
    void aHitOnTheHeadSinksAPlaneAndNamesIt() {
        Playtest match = Playtest.of(SEA, PLANE, "set fleet=1", "1 place random", "2 place J10 " + UPRIGHT);
        assertThat(Charts.cells(match, 2, 2, "head: one hit here sinks the ship"))
                .containsExactly("C-1");
        assertThat(match.answer(1, "fire A2")).isEqualTo("hit");
        assertThat(match.answer(1, "fire C1")).isEqualTo("sunk");
        assertThat(match.history(1)).last().asString().endsWith("C-1: sunk, Plane.");
        assertThat(((GridPanel) match.scene(1).panels().get(1)).tallies().get(0).bars())
                .containsExactly(
                        Tally.Bar.shaped(
                                MarkedPiece.read("..H../XXXXX/..X../.XXX.").ofKind("plane"), true),
                        new Tally.Bar(1, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fleet=;ships.a.shape=X../XXH              | A2:C2+C1          | a=C1:C2+A2:B2!A2
            fleet=;ships.a.shape=HXX                  | A1:A3!A3          | a=A1:A3!A3
            fleet=;ships.a.shape=HXX                  | A1:C1             | a=A1:C1!A1
            fleet=;ships.a.shape=HXX                  | A1:C1!B1          | The ship on A1:C1 cannot have its head at B-1.
            fleet=;ships.a.shape=HXX                  | b=A1:C1           | Your fleet has no ship “b”.
            fleet=;ships.a.shape=X./XX                | A1:C1             | The ship on A1:C1 has a shape that these rules do not allow.
            fleet=3;ships.a.shape=X./XX               | A1:C1 A3:C3       | These are not the right ships. You need 1 ship of 3 cells and 1 ship called “a”.
            fleet=3;ships.a.shape=X./XX;shapes=bent   | A1:B1+A2 A5:C5    | a=A1:B1+A2 A5:C5
            fleet=2,1;ships.a.shape=XX;ships.a.touching=any  | A1:B1 A5:B5 C1    | a=A1:B1 A5:B5 C1
            fleet=2,1;ships.a.shape=XX;ships.a.touching=any  | A1:B1 a=A5:B5 C1  | The ships on A1:B1 and C1 touch.
            fleet=1;touching=any;ships.a.shape=XX;ships.a.touching=none | A1:B1 C2 | The ships on A1:B1 and C2 touch.
            fleet=;ships.a.shape=X;ships.a.touching=none;ships.b.shape=XX;ships.b.touching=corners | A1 B2:C2 | a=A1 b=B2:C2
            """)
    void typedShipsAreRecognisedAndStoredWithTheirKinds(String settings, String typed, String verdict) {
        Playtest match = Playtest.of(SEA, lines(settings));
        if (verdict.endsWith(".")) {
            assertThat(match.refusal(1, "place " + typed)).isEqualTo(verdict);
        } else {
            match.play(1, "place " + typed);
            assertThat(match.record().lines()).contains("1 place " + verdict);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fleet=                                       | has no ships at all
            seat2.fleet=;ships.a.shape=X;ships.a.count=0 | has no ships at all
            ships.a.shape=XXXXXXXXXXX                    | ships.a.shape”: This ship does not fit a sea of 10×10
            ships.a.shape=XXX/XXX;ships.a.count=7;ships.b.shape=X | ships.a.count”: A sea of 10×10 has no room
            seat2.ships.a.shape=XXX/XXX;seat2.ships.a.count=20    | seat2.ships.a.count”: A sea of 10×10 has no room
            fleet=11;ships.a.shape=X                     | A ship of 11 cells does not fit a sea of 10×10
            ships.a.shape=.H./XXX;formula.may-lie=cells < 3 ? true : top == bottom | may be placed leaves no place for “a”.
            formula.may-lie=cells < 4                    | may be placed leaves no place for a ship of 4 cells.
            ships.a.shape=X;formula.may-lie=top == 1     | places that the formula or house rule
            """)
    void aFleetThatCannotBePlacedIsRefusedWithItsCause(String settings, String cause) {
        assertThat(Playtest.setupRefusal(SEA, lines(settings))).get().asString().contains(cause);
    }

    @Test
    void theArrangerIsGivenTheUsualShipsFirstAndASuggestionWithKinds() {
        Playtest match = Playtest.of(SEA, PLANE, SUBMARINE, "set fleet=3,1");
        Input.Pieces input = (Input.Pieces) match.scene(1).prompts().get(0).input();
        assertThat(input.pieces()).map(forms -> forms.get(0).size()).containsExactly(3, 1, 10, 2);
        assertThat(input.kinds())
                .map(Input.Pieces.Kind::touching)
                .containsExactly(Optional.empty(), Optional.of(Touching.ANY));
        assertThat(match.randomMove(1)).matches("place [^ =]+ [^ =]+ plane=\\S+![A-J]\\d+ sub=[^ !]+");
    }

    @Test
    void theWaterBesideAWreckIsPencilledInOnlyOnceTheSubmarineIsSunk() {
        Playtest match = Playtest.of(
                SEA, SUBMARINE, "set fleet=2,1", "1 place random", "2 place A1 E5:F5 sub=J9:J10", "1 fire A1");
        assertThat(Charts.cells(match, 1, 2, Charts.HINT)).isEmpty();
        match.play(1, "fire J9");
        match.play(1, "fire J10");
        assertThat(Charts.cells(match, 1, 2, Charts.HINT)).containsExactly("B-1", "A-2", "B-2");
    }

    @Test
    void nobodyElseLearnsWhichShipIsWhichOrWhereAHeadIs() {
        Function<String, Playtest> hiding = ships -> Playtest.of(
                SEA, "set fleet=3", "set ships.a.shape=HXX", "1 place A1:C1 A3:C3", "2 place " + ships, "1 fire B1");
        Playtest one = hiding.apply("a=A1:C1!A1 A3:C3");
        Playtest other = hiding.apply("A1:C1 a=A3:C3!C3");
        assertThat(one.seenBy(1)).isEqualTo(other.seenBy(1));
        assertThat(one.seenBy(0)).isEqualTo(other.seenBy(0));
    }

    @Test
    void aShipThatAHouseRuleMovesKeepsItsKindAndItsHead() {
        Ship boat = Ship.built(MarkedPiece.read("XXH").ofKind("boat"));
        Sea sea = new Sea(List.of(boat), List.of(), List.of(), List.of(), 0);
        assertThat(sea.replacing(
                                Ship.whole(boat.place()),
                                Ship.whole(boat.place().shifted(1, 2)))
                        .ships())
                .containsExactly(Ship.built(boat.plan().shifted(1, 2)));
    }

    @Test
    void theRulesTellOfEachKind() {
        assertThat(Playtest.of(SEA, PLANE, SUBMARINE, "set fleet=1", "set seat2.ships.sub.count=0")
                        .rules())
                .containsSubsequence(
                        "Player 1 has 1 ship called “Plane”, 1 ship called “Sub”, and 1 ship of 1 cell.",
                        "Player 2 has 1 ship called “Plane” and 1 ship of 1 cell.",
                        "“Plane” has 10 cells in a shape of its own, which may be turned and flipped."
                                + " One hit on its head, the marked cell, sinks it.",
                        "The other ships are straight.",
                        "For Player 1: “Sub” may touch other ships in any way.",
                        "The other ships never touch one another, not even at a corner.",
                        "The answer to a shot is “miss”, “hit” or “sunk”.");
    }

    @Property(seed = "1", tries = 24)
    void noHintCoversAShipWhateverMayTouch(
            @ForAll long seed, @ForAll Touching usual, @ForAll Touching own, @ForAll Bot.Level level) {
        String ships = "width=7;height=7;fleet=3,2,1;ships.hook.shape=H./XX/.X;ships.sub.shape=XX";
        Playtest.of(SEA, lines(ships + ";touching=" + usual + ";ships.sub.touching=" + own), "seed " + seed)
                .playOut((match, seat) -> {
                    assertThat(Charts.cells(match, seat, 3 - seat, Charts.HINT))
                            .noneMatch(Charts.cells(match, 3 - seat, 3 - seat, "ship")::contains);
                    return match.botMove(seat, level);
                });
    }

    /** Firing at every cell of three planes would take 30 shots without a single miss. */
    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void aBotGoesForTheHeads(Bot.Level level) {
        String planes = lines("fleet=;ships.plane.count=3;touching=any;again=false;opening-shots=100");
        assertThat(IntStream.range(0, 12)
                        .mapToLong(seed -> Playtest.of(
                                        SEA, PLANE, planes, "seed " + seed, "1 place random", "2 place random")
                                .playOut((match, seat) -> match.botMove(seat, level))
                                .record()
                                .lines()
                                .filter(line -> line.startsWith("1 fire"))
                                .count())
                        .average()
                        .orElseThrow())
                .isLessThan(16);
    }
}
