package org.arkush.connectthenumbers.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.Turns;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.connectthenumbers.Connections;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectTheNumbersGameTest implements PluginChecks {
    /** 1 and 2 are joined along the top. The next line goes from 2 to 3, and 4 lies between them. */
    private static final Connections PAGE = new Connections(
            Stream.of(new Point(20, 40), new Point(160, 40), new Point(160, 160), new Point(160, 100))
                    .map(centre -> new Shape.Disc(centre, 20, false))
                    .toList(),
            List.of(new Connections.Line(Seat.ONE, List.of(new Point(20, 40), new Point(160, 40)), List.of(), 0)),
            Turns.start(List.of(Seat.ONE, Seat.TWO), Seat.TWO));

    private static Input.Freehand asked(Playtest match) {
        return (Input.Freehand)
                match.scene(match.waiting().get(0)).prompts().get(0).input();
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource({
        "160 40 130 100 160 160,0,round everything",
        "160 40 160 160,1,through a number",
        "160 40 130 20 120 60 160 160,1,across a line",
        "160 40 130 60 110 41 100 60 160 160,1,grazing a line",
        "160 40 130 60 110 43 100 60 160 160,0,just missing it",
        "160 40 130 60 120 20 100 20 90 60 160 160,2,across and back",
        "160 40 100 100 100 70 130 110 160 160,1,across itself",
        "160 40 152 38 152 46 130 100 160 160,0,meeting a line inside its own circle"
    })
    void eachPlaceThatALineTouchesCountsOnce(String line, int touches, String how) {
        assertThat(new TouchDetector(PAGE).along(Drawing.read(line).points())).hasSize(touches);
    }

    @ParameterizedTest
    @CsvSource({"2,10,10", "3,10,9", "4,10,12", "4,20,20"})
    void allSeatsDrawEquallyOften(int players, int count, int lines) {
        Playtest match = Playtest.of("game connect-the-numbers", "set players=" + players, "set count=" + count)
                .playOut(Playtest::randomMove);

        assertThat(match.events())
                .filteredOn(event -> event.kind().equals("drawn"))
                .hasSize(lines);
    }

    @Test
    void aScribbleCostsEveryTouchButGetsOnlySoManyRings() {
        Playtest match = Playtest.of("game connect-the-numbers", "set first=1");
        String zigzags = IntStream.range(0, 16)
                .mapToObj(step -> step < 8
                        ? " " + (60 + 8 * step) + " " + (55 + 70 * (step % 2))
                        : " " + (55 + 70 * (step % 2)) + " " + (8 * step - 4))
                .collect(Collectors.joining());
        match.play(
                1,
                "draw " + asked(match).from().centre() + zigzags + " "
                        + asked(match).to().centre());

        assertThat(match.events().stream().filter(event -> event.kind().equals("touched")))
                .hasSizeGreaterThan(40);
        assertThat(((SheetPanel) match.scene(1).panels().get(0)).marks())
                .filteredOn(mark -> mark.ink() == Ink.HIT)
                .hasSize(30);
    }

    @Test
    void aBadLineGetsItsCauseAndALiftedOneIsCarriedOn() {
        Playtest match = Playtest.of("game connect-the-numbers", "set first=1");
        String from = "draw " + asked(match).from().centre();
        String to = " " + asked(match).to().centre();

        assertThat(match.refusal(1, "draw 0 0" + to)).startsWith("Start the line in the circle of number 1");
        assertThat(match.refusal(1, from + " 0 0")).startsWith("End the line in the circle of number 2");
        assertThat(match.refusal(1, from + " 181 5" + to)).startsWith("The line leaves the sheet");
        assertThat(match.refusal(1, from + " 1 1".repeat(3_000) + to)).startsWith("The drawing is too big");
        assertThat(match.refusal(1, from + " 1 1 179 1".repeat(9) + to)).startsWith("The line is over 2,000 mm");
        assertThat(match.refusal(1, from + " 1 1; 50 1" + to)).startsWith("The line has a gap");
        assertThat(match.play(1, from + " 1 1; 5 1" + to)).startsWith("drawn");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource({"-8,0,back along the line", "0,11,beside it", "5,0,ahead of it"})
    void aPenThatComesDownNearWhereItWasLiftedCostsNothing(double along, double aside, String where) {
        Playtest match = Playtest.of("game connect-the-numbers", "seed 1", "set first=1", "set count=4");
        Point from = asked(match).from().centre();
        Point to = asked(match).to().centre();
        Point lifted = from.towards(to, 30);
        Point down = lifted.towards(to, along).towards(lifted.shifted(to.y() - from.y(), from.x() - to.x()), aside);

        assertThat(match.play(1, "draw %s %s; %s %s %s".formatted(from, lifted, down, lifted, to)))
                .noneMatch(event -> event.startsWith("touched"));
    }

    @Property(seed = "1", tries = 30)
    void noTwoNumbersAreSoCloseThatALineCannotPass(@ForAll long seed) {
        List<Shape.Disc> circles = ((SheetPanel)
                        Playtest.of("game connect-the-numbers", "set count=20", "set players=3", "seed " + seed)
                                .scene(0)
                                .panels()
                                .get(0))
                .marks().stream().map(mark -> (Shape.Disc) mark.shapes().get(0)).toList();

        assertThat(circles)
                .allSatisfy(one -> assertThat(circles)
                        .noneMatch(other ->
                                !other.equals(one) && one.centre().isWithin(one.diameter() + 4, other.centre())));
    }

    @Property(seed = "1", tries = 3)
    void hardGoesRoundWhatStraightLinesTouch(@ForAll long seed) {
        Playtest match = Playtest.of("game connect-the-numbers", "set count=16", "seed " + seed)
                .playOut((play, seat) -> seat == 1 ? play.botMove(1, Bot.Level.HARD) : play.randomMove(2));

        assertThat(match.winners()).containsExactly(1);
    }
}
