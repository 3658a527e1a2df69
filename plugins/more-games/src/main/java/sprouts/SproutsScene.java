package sprouts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.grid.Place;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/** Draws the sheet. A spot that can take another line is a numbered ring, and one that cannot is a small dot. */
final class SproutsScene {
    private static final String SHEET = "sheet";
    private static final double DOT = 3;

    private SproutsScene() {}

    static Scene of(Sprouts.State state) {
        Sheet sheet = state.sheet();
        List<SheetMark> marks = new ArrayList<>();
        sheet.lines().forEach(line -> marks.add(markOf(line, sheet)));
        IntStream.range(0, sheet.spots().size()).forEach(spot -> marks.add(markOf(spot, sheet)));
        Scene scene = Scene.of(SheetPanel.flat(SHEET, Text.of("sprouts.name"), Sheet.BOX, marks, List.of(), List.of()));
        if (state.pairs().isEmpty()) {
            return scene;
        }
        Prompt tapped = Prompt.of(Sprouts.DRAW, Text.of("sprouts.join"), twoTaps(state));
        Prompt byHand = Prompt.of(Sprouts.DRAW, Text.of("sprouts.draw"), freehand(sheet))
                .suggesting(dice -> tapped.suggest(dice).details());
        return scene.with(byHand.inPlainSight()).with(tapped.inPlainSight());
    }

    private static Input freehand(Sheet sheet) {
        List<Shape.Disc> rings =
                liveSpots(sheet).map(spot -> ringOf(sheet.spots().get(spot))).toList();
        return Input.Freehand.among(SHEET, Sheet.BOX, rings, LineJudge.PEN);
    }

    private static Input twoTaps(Sprouts.State state) {
        List<Point> centres = state.sheet().spots();
        List<Place> places = liveSpots(state.sheet())
                .map(spot -> Place.at(
                        nameOf(spot), centres.get(spot).x(), centres.get(spot).y()))
                .toList();
        List<Input.Places.Answer> answers = state.pairs().stream()
                .map(pair -> pair.stream().map(SproutsScene::nameOf).toList())
                .map(names -> Input.Places.Answer.between(names.get(0), names.get(1), String.join(" ", names)))
                .toList();
        return new Input.Places(SHEET, places, answers);
    }

    private static Stream<Integer> liveSpots(Sheet sheet) {
        return IntStream.range(0, sheet.spots().size()).boxed().filter(spot -> sheet.lives(spot) > 0);
    }

    private static String nameOf(int spot) {
        return Integer.toString(spot + 1);
    }

    /** The line stops short of a live spot's ring, so that the number stays readable. */
    private static SheetMark markOf(Line line, Sheet sheet) {
        List<Point> points = line.points();
        if (sheet.lives(line.from()) > 0) {
            points = outsideTheRing(points);
        }
        if (sheet.lives(line.to()) > 0) {
            points = reversed(outsideTheRing(reversed(points)));
        }
        return SheetMark.of(
                List.of(new Shape.Line(points, LineJudge.PEN)),
                Ink.of(line.by()),
                Text.of("sprouts.line", line.from() + 1, line.to() + 1));
    }

    private static List<Point> outsideTheRing(List<Point> points) {
        Point centre = points.get(0);
        List<Point> outside = new ArrayList<>(points);
        while (outside.size() > 1 && outside.get(0).isWithin(Sheet.SPOT_RADIUS, centre)) {
            outside.remove(0);
        }
        outside.add(0, centre.towards(outside.get(0), Sheet.SPOT_RADIUS));
        return outside;
    }

    private static List<Point> reversed(List<Point> points) {
        List<Point> copy = new ArrayList<>(points);
        Collections.reverse(copy);
        return copy;
    }

    private static SheetMark markOf(int spot, Sheet sheet) {
        Point centre = sheet.spots().get(spot);
        int lives = sheet.lives(spot);
        Text label = Text.of("sprouts.spot", spot + 1, lives, Math.round(centre.x()), Math.round(centre.y()));
        return lives == 0
                ? SheetMark.of(List.of(new Shape.Disc(centre, DOT, true)), Ink.NEUTRAL, label)
                : SheetMark.of(List.of(ringOf(centre)), Ink.NEUTRAL, label)
                        .captioned(centre, nameOf(spot), 1.5 * Sheet.SPOT_RADIUS);
    }

    private static Shape.Disc ringOf(Point centre) {
        return new Shape.Disc(centre, 2 * Sheet.SPOT_RADIUS, false);
    }
}
