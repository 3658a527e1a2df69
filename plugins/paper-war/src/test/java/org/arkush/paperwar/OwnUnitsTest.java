package org.arkush.paperwar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Contact;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnUnitsTest {
    /** Two sides of a triangle that fills half of a box 40 by 20, with its right angle at the bottom left. */
    private static final String WEDGE = """
            game paper-war
            set first=1
            set dot=1
            set infantry=0
            set tanks=0
            set planes=0
            set boats=0
            set headquarters=0
            set units.клин.name=Wedge
            set units.клин.width=40
            set units.клин.height=20
            set units.клин.drawing=M0 0V20H40""";

    private static final String WEAK_TIP = "set units.клин.weak=M34 17L40 20H34Z";

    /** Seat 1 hits a point (x, y) of the drawing with a dot at (x + 27, y + 40). */
    private static final String READY = "1 place клин 47 50\n1 ready\n2 place КЛИН 250 50\n2 ready";

    @ParameterizedTest
    @CsvSource({
        "37 55, destroyed",
        "47 49.2, destroyed",
        "47 49, miss",
        "62 42, miss",
        "26.2 50, destroyed",
        "26.19 50, miss"
    })
    void aUnitIsHitInsideItsOutlineAndFacesTheFold(String at, String answer) {
        assertThat(Playtest.of(WEDGE, READY).answer(1, "fire " + at)).isEqualTo(answer);
    }

    @Test
    void onlyItsWeakSpotCanBeHarmedAndEverybodySeesIt() {
        Playtest match = Playtest.of(WEDGE, WEAK_TIP, "set units.клин.hits=2\nset shots=3", READY);

        assertThat(((SheetPanel) match.scene(0).panels().get(0)).marks())
                .filteredOn(mark -> match.say(mark.label()).equals("its weak spot"))
                .map(mark -> Contact.middleOf(mark.shapes().get(0)))
                .containsExactly(new Point(63, 59), new Point(234, 59));
        assertThat(Stream.of("37 55", "63 59", "63 59").map(at -> match.answer(1, "fire " + at)))
                .containsExactly("miss", "hit", "destroyed");
        assertThat(match.lastEventsWith("unit")).containsExactly("destroyed клин");
    }

    @Test
    void aDrawingWithNoAreaCanStillBeHit() {
        assertThat(Playtest.of(WEDGE.replace("M0 0V20H40", "M0 10H40"), READY).answer(1, "fire 30 50"))
                .isEqualTo("destroyed");
        assertThat(Playtest.of(WEDGE.replace("M0 0V20H40", "M3 3h0"), READY).answer(1, "fire 30 43"))
                .isEqualTo("destroyed");
    }

    @Test
    void theComputerAimsAtTheWeakSpot() {
        List<Point> shots = IntStream.range(0, 30)
                .mapToObj(seed ->
                        Playtest.of(WEDGE, WEAK_TIP, "seed " + seed, READY).botMove(1, Bot.Level.HARD))
                .map(move -> Point.read(Move.of(move).words()))
                .toList();

        assertThat(shots.stream().mapToDouble(Point::x).average().orElseThrow()).isBetween(60.0, 66.0);
        assertThat(shots.stream().mapToDouble(Point::y).average().orElseThrow()).isBetween(56.0, 62.0);
    }

    @Test
    void aFreeArmyMayTakeAKindOfWhichNoneIsCounted() {
        Playtest match = Playtest.of(WEDGE.replace("tanks=0", "tanks=1"), "set army=free\nset units.клин.count=0");

        assertThat(match.answer(1, "place клин 47 50")).isEqualTo("placed");
    }

    @Test
    void theRulesSayWhatItTakesAndWhoseItIs() {
        assertThat(Playtest.of(WEDGE, WEAK_TIP, "set seat2.units.клин.hits=3").rules())
                .contains(
                        "Each player draws an army in secret: 1 unit called “Wedge”.",
                        "Every unit that the print touches is destroyed, unless a rule below says otherwise.",
                        "Player 1’s “Wedge” measures 40 × 20 mm, and it takes 1 hit to destroy. Only a dot on its marked weak spot counts.",
                        "Player 2’s “Wedge” measures 40 × 20 mm, and it takes 3 hits to destroy. Only a dot on its marked weak spot counts.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            units.tank.drawing=M0 0H9V9    | There is a “tank” in this game already.
            units.клин.count=0             | The army is empty.
            seat2.units.клин.count=0       | The army is empty.
            units.клин.weak=M0 0H41        | The drawing goes outside its box
            units.fort.count=2             | Every piece needs a value
            units.fort.drawing=            | Nothing is drawn.
            units.fort.drawing=M0 0H9V9;units.fort.width=148;units.fort.height=190 | not fit on half a sheet
            units.клин.count=20;units.fort.drawing=M0 0H9V9;units.fort.count=20;seat1.units.fort.width=90 | not fit on half a sheet
            seat1.tanks=20;seat1.planes=20;seat1.boats=20;seat1.infantry=20;seat1.headquarters=20 | at most 100 units
            """)
    void whatCannotBePlayedIsRefusedWithItsCause(String settings, String cause) {
        assertThat(Playtest.setupRefusal(WEDGE, "set " + settings.replace(";", "\nset ")))
                .get()
                .asString()
                .contains(cause);
    }
}
