package org.arkush.connectthenumbers.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.connectthenumbers.Connections;

/** Draws the sheet: the numbers, the lines, and a ring round each touch. */
final class ConnectionsScene {
    private static final String SHEET = "sheet";
    private static final double RING = 7;
    private static final int MOST_BOXES = 12;

    /** A scribble can have thousands of touches, and a ring round each would hide the sheet. */
    private static final int MOST_RINGS_ON_A_LINE = 30;

    private ConnectionsScene() {}

    static Scene of(Connections page, Terms terms) {
        List<SheetMark> marks = new ArrayList<>();
        for (int line = 0; line < page.lines().size(); line++) {
            Connections.Line drawn = page.lines().get(line);
            marks.add(SheetMark.of(
                    List.of(new Shape.Line(drawn.points(), TouchDetector.PEN)),
                    Ink.of(drawn.by()),
                    Text.of("connect-the-numbers.line", line + 1, line + 2)));
            ringed(drawn.touches())
                    .forEach(place -> marks.add(SheetMark.of(
                            List.of(new Shape.Disc(place, RING, false)),
                            Ink.HIT,
                            Text.of("connect-the-numbers.touch"))));
        }
        for (int number = 1; number <= page.numbers().size(); number++) {
            Shape.Disc circle = page.numbers().get(number - 1);
            Text label = Text.of(
                    "connect-the-numbers.number",
                    number,
                    Math.round(circle.centre().x()),
                    Math.round(circle.centre().y()));
            marks.add(SheetMark.of(List.of(circle), Ink.NEUTRAL, label)
                    .captioned(circle.centre(), Integer.toString(number), circle.diameter() * 0.7));
        }
        List<SheetPanel.Roster> rosters = terms.seats().stream()
                .map(seat -> rosterOf(seat, page.pointsOf(seat, terms)))
                .toList();
        Scene scene = Scene.of(SheetPanel.flat(
                SHEET, Text.of("connect-the-numbers.name"), ConnectTheNumbersGame.SHEET, marks, rosters, List.of()));
        if (page.isComplete()) {
            return scene;
        }
        int from = page.lines().size();
        Input line = new Input.Freehand(
                SHEET,
                ConnectTheNumbersGame.SHEET,
                page.numbers().get(from),
                page.numbers().get(from + 1),
                TouchDetector.PEN);
        return scene.with(
                Prompt.of(ConnectTheNumbersGame.DRAW, Text.of("connect-the-numbers.draw", from + 1, from + 2), line)
                        .inPlainSight());
    }

    /** The touches that get a ring: all of them, or an evenly spaced sample if there are too many. */
    private static Stream<Point> ringed(List<Point> touches) {
        int rings = Math.min(touches.size(), MOST_RINGS_ON_A_LINE);
        return IntStream.range(0, rings).mapToObj(ring -> touches.get(ring * touches.size() / rings));
    }

    private static SheetPanel.Roster rosterOf(Seat seat, int points) {
        Tally tally = new Tally(
                Text.of("connect-the-numbers.points", points),
                Collections.nCopies(Math.min(points, MOST_BOXES), new Tally.Bar(1, true)));
        return new SheetPanel.Roster(Text.nameOf(seat), Ink.of(seat), List.of(tally));
    }
}
