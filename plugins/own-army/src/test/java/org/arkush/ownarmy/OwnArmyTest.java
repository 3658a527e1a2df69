package org.arkush.ownarmy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Shape;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnArmyTest implements PluginChecks {
    private static final String TWO_TANKS = """
            game paper-war
            rule own-army
            set first=1
            set dot=1
            set infantry=0
            set planes=0
            set boats=0
            set headquarters=0
            set tanks=2""";

    private static final String READY =
            "1 place tank 47 50 tank 47 150\n1 ready\n2 place tank 250 50 tank 250 150\n2 ready";

    /** Two sides of a speck of a triangle, with its right angle at the top left. */
    private static final String CORNER = "draw tank M0 1V0H1";

    @Test
    void aDrawingFillsTheBoxOfEachUnitOfItsKindAndIsHitInsideItsOutline() {
        Playtest match = Playtest.of(TWO_TANKS, "1 " + CORNER, READY, "1 fire 100 100");

        assertThat(match.answer(2, "fire 244 54")).as("the stock tracks").isEqualTo("miss");
        match.play(1, "fire 100 100");
        assertThat(match.answer(2, "fire 256 47")).as("between the strokes").isEqualTo("destroyed");
        match.play(1, "fire 100 100");
        assertThat(match.answer(2, "fire 262.3 145")).as("the box's very edge").isEqualTo("destroyed");
    }

    @Test
    void theSecondSeatsDrawingFacesTheFoldAndIsThatSeatsAlone() {
        Playtest match = Playtest.of(TWO_TANKS, "2 " + CORNER, READY);

        assertThat(match.answer(1, "fire 36 44")).isEqualTo("destroyed");
        assertThat(match.answer(2, "fire 261 44")).isEqualTo("miss");
    }

    @Test
    void stockTakesADrawingBackAndStartingOverDoesNot() {
        assertThat(Playtest.of(TWO_TANKS, "2 " + CORNER, "2 draw TANK Stock", READY)
                        .answer(1, "fire 36 44"))
                .isEqualTo("miss");
        assertThat(Playtest.of(TWO_TANKS, "2 " + CORNER, "2 erase", READY).answer(1, "fire 36 44"))
                .isEqualTo("destroyed");
    }

    @Test
    void strokesMayBeTypedAsBarePoints() {
        assertThat(Playtest.of(TWO_TANKS, "2 draw tank 0 1 0 0; 0 0 1 0", READY)
                        .seenBy(0)
                        .get(1))
                .isEqualTo(Playtest.of(TWO_TANKS, "2 draw tank M0 1V0M0 0H1", READY)
                        .seenBy(0)
                        .get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draw                       | Say which unit to draw: tank.
            draw boat M0 1V0H1         | Say which unit to draw: tank.
            draw tank                  | Nothing is drawn.
            draw tank M5 5             | Nothing is drawn.
            draw tank M5 5 5 5         | The drawing is too thin.
            draw tank M0 0H20          | The drawing is too thin.
            draw tank M0 0 9 9 5.99 0  | The drawing is too thin.
            draw tank <script>         | The drawing cannot be read at character 1.
            draw tank M0 0H1e9V5       | The drawing goes far off the sheet.
            """)
    void aDrawingThatWillNotDoGetsItsCause(String move, String cause) {
        assertThat(Playtest.of(TWO_TANKS).refusal(1, move)).startsWith(cause);
    }

    @Test
    void aThirdOfTheBoxAndTwelveStrokesAreTheVeryLimits() {
        Playtest match = Playtest.of(TWO_TANKS);

        assertThat(match.answer(1, "draw tank " + "M0 0 9 9 6 0".repeat(12))).isEqualTo("drew");
        assertThat(match.refusal(1, "draw tank " + "M0 0 9 9 6 0".repeat(13))).contains("13 strokes");
        assertThat(match.refusal(1, "draw tank M0 0" + "h1v1".repeat(400))).contains("too big");
    }

    @Test
    void drawingsAreSecretUntilBothAreReadyAndThenFinal() {
        String placed = "2 place tank 250 50 tank 250 150\n2 ready";
        Playtest drawn = Playtest.of(TWO_TANKS, "2 " + CORNER, placed);
        Playtest stock = Playtest.of(TWO_TANKS, placed);

        assertThat(drawn.seenBy(0)).isEqualTo(stock.seenBy(0));
        assertThat(drawn.seenBy(1).get(0)).isEqualTo(stock.seenBy(1).get(0));
        assertThat(drawn.refusal(2, CORNER)).isEqualTo("It is not your turn.");
        assertThat(Playtest.of(TWO_TANKS, READY).refusal(1, CORNER))
                .isEqualTo("The armies have been drawn, and cannot be changed now.");
    }

    @Test
    void placingComesFirstAndShowsTheDrawing() {
        Playtest match = Playtest.of(TWO_TANKS, "1 " + CORNER);
        List<Prompt> prompts = match.scene(1).prompts();

        assertThat(prompts)
                .map(prompt -> match.say(prompt.label()))
                .containsExactly("Ready", "Draw: tank", "Ready-made picture");
        assertThat(((Input.Tokens) prompts.get(0).input()).kinds().get(0).shapes())
                .contains(Shape.line(0.6, -11.7, 6.7, -11.7, -6.7, 11.7, -6.7));
    }

    @Test
    void aDrawnHeadquartersStillTakesThreeHits() {
        Playtest match = Playtest.of(
                "game tanchyky\nrule own-army\nset first=1\nset shots=3",
                "2 draw headquarters M0 0H1V1H0\n2 place headquarters 250 50\n2 place random\n2 ready",
                "1 place random\n1 ready");

        assertThat(Stream.generate(() -> match.answer(1, "fire 36 41")).limit(3))
                .containsExactly("hit", "hit", "destroyed");
    }

    @Test
    void anOwnUnitKeepsItsHitsAndItsWeakSpot() {
        Playtest match = Playtest.of(
                TWO_TANKS.replace("tanks=2", "tanks=0"),
                "set units.жук.drawing=M0 0H26V16\nset units.жук.weak=M0 0H4V4H0Z\nset units.жук.hits=2\nset shots=3",
                "2 draw ЖУК M0 0H1V1H0\n1 place random\n1 ready\n2 place жук 250 50\n2 ready");

        assertThat(Stream.of("47 50", "36 44", "36 44").map(at -> match.answer(1, "fire " + at)))
                .containsExactly("miss", "hit", "destroyed");
    }

    @Test
    void theOutlineIsShownInPencilUnderTheStrokes() {
        Playtest match = Playtest.of(TWO_TANKS, "1 " + CORNER, "1 place tank 47 50");

        assertThat(((SheetPanel) match.scene(1).panels().get(0)).marks())
                .map(mark -> mark.ink() + " " + mark.shapes().get(0).getClass().getSimpleName())
                .containsExactly("HINT Area", "OWN Line");
    }

    @Test
    void theComputerDrawsOneKindAndGetsReady() {
        Playtest match = Playtest.of("game paper-war", "rule own-army");
        while (match.waiting().contains(2) && match.events().size() < 9) {
            match.play(2, match.botMove(2, Bot.Level.NORMAL));
        }

        assertThat(match.events()).map(Event::kind).containsExactly("drew", "placed", "ready");
    }

    @Test
    void itIsRefusedWhereNoDrawingWouldCount() {
        assertThat(Playtest.setupRefusal(TWO_TANKS, "set formula.harms=distance < 9"))
                .get()
                .asString()
                .contains("nothing to draw");
    }
}
