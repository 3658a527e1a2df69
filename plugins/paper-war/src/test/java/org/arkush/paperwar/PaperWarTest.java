package org.arkush.paperwar;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Contact;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaperWarTest implements PluginChecks {
    private static final String TWO_TANKS =
            "game paper-war\nset first=1\nset infantry=0\nset planes=0\nset boats=0\nset headquarters=0\nset tanks=2";
    private static final String READY =
            "1 place tank 40 40 tank 40 100\n1 ready\n2 place tank 250 50\n2 place TANK 250 64.01\n2 ready";

    @Override
    public List<String> setups() {
        return List.of(
                "game paper-war\nset dot=30\nset seat1.units.car.drawing=M0 0H26V16\nset seat1.units.car.weak=M20 2H26V9",
                "game paper-war\nset army=free\nset shake=8\nset again=true\nset dot=40");
    }

    @Test
    void everySilhouetteStaysInsideItsBoxAndCoversItsCentre() {
        assertThat(List.of(PaperWar.INFANTRY, PaperWar.TANK, PaperWar.PLANE, PaperWar.BOAT, PaperWar.HEADQUARTERS))
                .allSatisfy(unit -> {
                    Box box = unit.box();
                    List<Point> rim = new ArrayList<>(
                            new Box(box.left() - 0.01, box.top() - 0.01, box.right() + 0.01, box.bottom() + 0.01)
                                    .corners());
                    rim.add(rim.get(0));
                    assertThat(Contact.between(unit.shapes(), List.of(new Shape.Line(rim, 0))))
                            .as(unit.id())
                            .isFalse();
                    assertThat(Contact.between(unit.shapes(), List.of(Shape.ring(0, 0, 0))))
                            .as(unit.id())
                            .isTrue();
                });
    }

    @Test
    void aDotDestroysWhatItsMirrorImageTouchesAndTheTurnAlwaysPasses() {
        Playtest match = Playtest.of(TWO_TANKS, READY, "1 fire 47 50");
        assertThat(match.lastEventsWith("unit")).containsExactly("destroyed tank");
        assertThat(match.answer(2, "fire 200 200")).isEqualTo("miss");
        assertThat(match.answer(1, "fire 47 50")).as("a wreck cannot be hit").isEqualTo("miss");
        assertThat(match.answer(2, "fire 250 64"))
                .as("own units are never hurt")
                .isEqualTo("miss");
        match.play(1, "fire 47,0 64");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void oneDotDestroysEveryUnitThatItTouchesButNothingInABoxsEmptyCorner() {
        assertThat(Playtest.of(TWO_TANKS, READY, "1 fire 45 57").lastEventsWith("unit"))
                .containsExactly("destroyed tank", "destroyed tank");
        assertThat(Playtest.of(TWO_TANKS, READY).answer(1, "fire 36 44")).isEqualTo("miss");
    }

    @Test
    void withAgainAHitEarnsAnotherShot() {
        assertThat(Playtest.of(TWO_TANKS, "set again=true", READY, "1 fire 47 50")
                        .waiting())
                .containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            place tank 64 40       | Your tank would touch your tank.
            place tank 136.51 40   | Your tank would stick out of your half.
            place tank 250 40      | Your tank would stick out of your half.
            place boat 90 90       | The army has no “boat”. It has: tank.
            place tank NaN 90      | “NaN” is not a number. Write it like 40 or 40.5.
            place tank 90 90 tank 90 150 | The whole army is placed. Type “ready”, or “erase” to start over.
            ready                  | The army is not complete yet. Left to place: tank.
            fire 10 10             | Draw your army and type “ready” first.
            """)
    void setUpRefusesWhatWillNotDoWithItsCause(String move, String reason) {
        Playtest match = Playtest.of(TWO_TANKS, "1 place tank 40 40");
        assertThat(match.refusal(1, move)).isEqualTo(reason);
        assertThat(match.answer(1, "place tank 136.5 203")).isEqualTo("placed");
    }

    @Test
    void randomFillsInTheRestEraseStartsOverAndReadyIsFinal() {
        Playtest match = Playtest.of(
                "game paper-war", "1 place boat 40 40", "1 erase", "1 place boat 40 40", "1 place random", "1 ready");
        assertThat(((SheetPanel) match.scene(1).panels().get(0)).marks()).hasSize(10);
        assertThat(match.refusal(1, "erase")).isEqualTo("It is not your turn.");
    }

    @Test
    void aFreeArmyIsAnyMixUpToTheSameTotal() {
        Playtest match = Playtest.of(
                TWO_TANKS,
                "set army=free",
                "1 place plane 40 40 infantry 90 90",
                "1 ready",
                "2 place boat 200 40",
                "2 ready");
        assertThat(match.waiting()).containsExactly(1);
        assertThat(Playtest.of(TWO_TANKS, "set army=free").refusal(1, "place plane 20 20 plane 60 60 plane 90 90"))
                .startsWith("The whole army is placed.");
    }

    @Test
    void anArmyThatIsEmptyOrTooBigIsRefusedAndACrowdedOneIsStillDealt() {
        assertThat(Playtest.setupRefusal(TWO_TANKS.replace("tanks=2", "tanks=0")))
                .get()
                .asString()
                .contains("The army is empty");
        assertThat(Playtest.setupRefusal(
                        "game paper-war", "set headquarters=20", "set planes=20", "set tanks=20", "set boats=20"))
                .get()
                .asString()
                .contains("not fit on half a sheet");
        assertThat(Playtest.of("game paper-war", "set headquarters=20", "set planes=14", "2 place random")
                        .answer(2, "ready"))
                .isEqualTo("ready");
    }

    @Test
    void setUpIsSecretAndAfterItNoWordsGiveTheEnemysCoordinates() {
        Playtest one = Playtest.of(TWO_TANKS, "2 place tank 250 50");
        Playtest other = Playtest.of(TWO_TANKS, "2 place random", "2 erase", "2 place random");
        assertThat(one.seenBy(0)).isEqualTo(other.seenBy(0));
        assertThat(one.scene(1).panels()).isEqualTo(other.scene(1).panels());

        Playtest match = Playtest.of(TWO_TANKS, READY, "1 fire 11 12", "2 fire 277 188");
        SheetPanel sheet = (SheetPanel) match.scene(1).panels().get(0);
        String words =
                Stream.concat(sheet.forTyping().stream(), sheet.marks().stream().map(SheetMark::label))
                                .map(match::say)
                                .collect(joining())
                        + match.history(1);
        assertThat(words).contains("tank 40 100", "11 12").doesNotContain("250", "277", "188");
    }

    @Test
    void aSteadierBotWinsMostGames() {
        long wins = IntStream.range(0, 20)
                .mapToObj(seed -> Playtest.of("game paper-war", "seed " + seed)
                        .playOut((war, seat) -> war.botMove(seat, seat == 1 ? Bot.Level.HARD : Bot.Level.EASY)))
                .filter(match -> match.winners().contains(1))
                .count();
        assertThat(wins).isGreaterThan(16);
    }
}
